package z3ed.palette.file;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.palette.SnesColor;

/// A kind of palette file: how to know one, and how to write one.
public enum FileFormat {
  /// Colour words and nothing else.
  RAW,
  /// 256 colour words.
  COL,
  /// 256 times red, green and blue, as YY-CHR has them.
  RGB,
  ACT,
  JASC,
  RIFF,
  TPL,
  GPL;

  static final int MOST_COLORS = 256;

  /// The format that a new file's name asks for.
  public static FileFormat forName(String name) {
    return byEnding(name)
        .or(() -> Optional.of(JASC).filter(_ -> name.toLowerCase(Locale.ROOT).endsWith(".pal")))
        .orElseThrow(() ->
            UserError.usage("the name %s does not say which format to write".formatted(name))
                .hint("end it in .pal, .gpl, .act, .tpl, .col or .bin, or add --file-format"));
  }

  /// `.pal` is missing, as four formats share it.
  private static Optional<FileFormat> byEnding(String name) {
    return Optional.ofNullable(
        switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
          case "bin", "cgram" -> RAW;
          case "col" -> COL;
          case "act" -> ACT;
          case "tpl" -> TPL;
          case "gpl" -> GPL;
          default -> null;
        });
  }

  /// The format of a file: by its signature, then its name, then its size.
  ///
  /// @param expected the number of colours wanted, or 0 if that is not known
  static FileFormat detect(Bytes content, String name, int expected) {
    String start = content.resized(64).latin1().toUpperCase(Locale.ROOT);
    if (start.matches("(?s)\\W*JASC-PAL.*")) {
      return JASC;
    } else if (start.matches("(?s)\\W*GIMP PALETTE.*")) {
      return GPL;
    } else if (start.startsWith("RIFF")) {
      return RIFF;
    } else if (start.startsWith("TPL")) {
      return TPL;
    } else if (start.replace("\0", "").matches("(?s)\\W*(JASC-PAL|GIMP PALETTE).*")) {
      throw new UserError("it is text, but not UTF-8").hint("save it with the encoding UTF-8");
    }
    return byEnding(name).orElseGet(() -> bySize(content, expected));
  }

  private static FileFormat bySize(Bytes content, int expected) {
    int size = content.size();
    if (size == 3 * MOST_COLORS + 4) {
      return ACT;
    }
    boolean words =
        size % 2 == 0
            && size <= 2 * MOST_COLORS
            && IntStream.range(0, size / 2).allMatch(i -> content.u16(2 * i) < 0x8000);
    boolean triples = size % 3 == 0 && size <= 3 * MOST_COLORS;
    if (size == 2 * expected || (words && !triples)) {
      return RAW;
    } else if (triples && (!words || size == 3 * expected)) {
      return RGB;
    } else if (words) {
      throw new UserError(
              "its %d bytes could be %d SNES colours or %d RGB ones"
                  .formatted(size, size / 2, size / 3))
          .hint("add --file-format raw, or --file-format rgb");
    }
    throw new UserError("it is not a palette in a format that z3ed knows")
        .hint("if it is one, name its format with --file-format");
  }

  /// A new file.
  ///
  /// @param columns how many colours an editor should show in a row
  public Bytes write(List<SnesColor> colors, String title, int columns) {
    int count = colors.size();
    return switch (this) {
      case RAW -> words(colors);
      case COL -> Spelling.WORD.fill(words(colors), MOST_COLORS);
      case RGB -> Spelling.TRIPLE.fill(triples(colors, 3), MOST_COLORS);
      case ACT ->
          Spelling.TRIPLE
              .fill(triples(colors, 3), MOST_COLORS)
              .concat(Bytes.of(count >> 8, count, 0xFF, 0xFF));
      case TPL ->
          Bytes.utf8("TPL\2")
              .concat(
                  Spelling.WORD.fill(
                      words(colors), Math.max(16, Integer.highestOneBit(2 * count - 1))));
      case RIFF ->
          Bytes.utf8("RIFF")
              .concat(Bytes.words(16 + 4 * count, 0))
              .concat(Bytes.utf8("PAL data"))
              .concat(Bytes.words(4 + 4 * count, 0, 0x0300, count))
              .concat(triples(colors, 4));
      case JASC -> lines("JASC-PAL\r\n0100\r\n" + count + "\r\n", colors, "\r\n");
      case GPL ->
          lines("GIMP Palette\nName: %s\nColumns: %d\n#\n".formatted(title, columns), colors, "\n");
    };
  }

  private static Bytes words(List<SnesColor> colors) {
    return Bytes.words(colors.stream().mapToInt(SnesColor::word).toArray());
  }

  private static Bytes triples(List<SnesColor> colors, int stride) {
    return colors.stream()
        .map(color -> Spelling.TRIPLE.write(color).resized(stride))
        .reduce(Bytes.EMPTY, Bytes::concat);
  }

  private static Bytes lines(String heading, List<SnesColor> colors, String ending) {
    return colors.stream()
        .map(color -> Spelling.DECIMAL.write(color).concat(Bytes.utf8(ending)))
        .reduce(Bytes.utf8(heading), Bytes::concat);
  }
}
