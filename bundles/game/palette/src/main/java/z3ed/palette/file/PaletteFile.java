package z3ed.palette.file;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.InputFile;
import z3ed.api.workspace.RomFile;
import z3ed.palette.SnesColor;

/// A palette file, and where each colour lies in it. Changing one leaves all else as it is: names,
/// comments, and the other colours' full eight bits.
public final class PaletteFile {
  private static final Pattern LINE = Pattern.compile("([^\\r\\n]*)(?:\\r\\n?|\\n|$)");
  private static final Pattern COLOR =
      Pattern.compile("\\s*(\\d+\\s+\\d+\\s+\\d+)(?:\\s.*)?", Pattern.DOTALL);

  /// The signature, whose line may start with a byte-order mark, and the rest that is no colour.
  private static final Pattern OTHER =
      Pattern.compile(
          "(?is)\\W*(?:JASC-PAL|GIMP Palette)\\s*|\\s*(?:#.*|(?:Name|Columns|Channels)\\s*:.*)?");

  private final Bytes content;
  private final List<Range> places = new ArrayList<>();
  private final List<SnesColor> colors = new ArrayList<>();
  private Spelling spelling = Spelling.DECIMAL;

  private PaletteFile(Bytes content) {
    this.content = content;
  }

  /// Reads `file` as `format`, or as what it seems to be.
  ///
  /// @param expected the number of colours wanted, or 0 if that is not known
  public static PaletteFile read(InputFile file, @Nullable FileFormat format, int expected) {
    var palette = new PaletteFile(file.read(Text.LIMIT));
    try {
      if (palette.content.size() == 0) {
        throw new UserError("the file is empty");
      } else if (RomFile.recognise(palette.content).isPresent()) {
        throw new UserError("it is a ROM, not a palette");
      }
      palette.parse(
          format != null ? format : FileFormat.detect(palette.content, file.name(), expected));
    } catch (UserError e) {
      throw e.in(file.name(), UserError.Kind.FAILED);
    }
    return palette;
  }

  private void parse(FileFormat format) {
    int size = content.size();
    switch (format) {
      case RAW -> binary(Spelling.WORD, 0, 2, Math.ceilDiv(size, 2));
      case COL ->
          binary(Spelling.WORD, 0, 2, Math.min(Math.ceilDiv(size, 2), FileFormat.MOST_COLORS));
      case RGB -> binary(Spelling.TRIPLE, 0, 3, Math.ceilDiv(size, 3));
      case ACT ->
          binary(
              Spelling.TRIPLE,
              0,
              3,
              size == 772 ? (content.u8(768) << 8) | content.u8(769) : FileFormat.MOST_COLORS);
      case RIFF -> {
        if (!content.has(8, Bytes.utf8("PAL data"))) {
          throw new UserError("it is not a Microsoft palette");
        }
        binary(Spelling.TRIPLE, 24, 4, content.u16(22));
      }
      case TPL -> {
        if (content.has(0, Bytes.utf8("TPL\2"))) {
          binary(Spelling.WORD, 4, 2, Math.ceilDiv(size - 4, 2));
        } else if (content.has(0, Bytes.utf8("TPL\0"))) {
          binary(Spelling.TRIPLE, 4, 3, Math.ceilDiv(size - 4, 3));
        } else {
          throw new UserError(
              "it is not a Tile Layer Pro palette of RGB or SNES colours; one of NES colours cannot be used");
        }
      }
      case JASC, GPL -> text(format == FileFormat.JASC);
    }
  }

  private void binary(Spelling stored, int start, int stride, int count) {
    spelling = stored;
    int width = Math.min(stride, 3);
    if (count > FileFormat.MOST_COLORS) {
      throw new UserError(
          "it would hold %d colours, and a palette has at most %d"
              .formatted(count, FileFormat.MOST_COLORS));
    } else if (start + stride * (count - 1) + width > content.size()) {
      throw new UserError("it is cut short");
    }
    while (count > 0 && content.has(start + stride * (count - 1), stored.filler())) {
      count--;
    }
    IntStream.range(0, count).forEach(i -> add(Range.sized(start + stride * i, width)));
  }

  /// Latin-1 gives a character for each byte, so positions in the text are positions in the file.
  private void text(boolean counted) {
    Matcher line = LINE.matcher(content.latin1());
    var heading = new ArrayList<String>();
    for (int number = 1; line.find(); number++) {
      String text = line.group(1);
      Matcher color = COLOR.matcher(text);
      try {
        if (color.matches()) {
          add(new Range(line.start() + color.start(1), line.start() + color.end(1)));
        } else if (counted
            && colors.isEmpty()
            && heading.size() < 2
            && text.strip().matches("\\d{1,9}")) {
          heading.add(text.strip());
        } else if (!OTHER.matcher(text).matches()) {
          throw new UserError("expected red, green and blue as three decimal numbers");
        }
      } catch (UserError e) {
        throw e.in("line " + number);
      }
    }
    if (counted && (heading.size() < 2 || Integer.parseInt(heading.getLast()) != colors.size())) {
      throw new UserError(
          "it holds %d colours, which is not the number that its third line gives"
              .formatted(colors.size()));
    }
  }

  private void add(Range place) {
    colors.add(spelling.read(content.slice(place)));
    places.add(place);
  }

  public List<SnesColor> colors() {
    return List.copyOf(colors);
  }

  /// The file with one colour changed.
  public Bytes with(int index, SnesColor color) {
    Range place = places.get(Numbers.within("--index", index, 0, places.size() - 1));
    return content
        .slice(0, place.start())
        .concat(spelling.write(color.over(colors.get(index))))
        .concat(content.slice(new Range(place.end(), content.size())));
  }
}
