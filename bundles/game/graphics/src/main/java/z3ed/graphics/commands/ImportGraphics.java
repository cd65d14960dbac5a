package z3ed.graphics.commands;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.InputFile;
import z3ed.api.command.Verb;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Transaction;
import z3ed.graphics.file.Archive;
import z3ed.graphics.file.Zspr;
import z3ed.graphics.picture.Drawing;
import z3ed.graphics.picture.Twins;

@Verb("graphics import")
@Command(
    description =
        "Replace a sheet or Link's sprite with a PNG or planar bytes, or several with a .zip.")
public final class ImportGraphics implements Edit {
  private static final int MOST_FAULTS_LISTED = 20;

  private static final Pattern MEMBER = Pattern.compile("(?i)(link|0x\\p{XDigit}+)\\.\\w+");

  @Mixin Transfer transfer;

  @Option(
      names = "--from",
      required = true,
      paramLabel = "FILE",
      description =
          "A file as `graphics export` writes it, which an image editor may have saved again; or a .zspr, which sets Link's palettes too.")
  InputFile from;

  @Option(
      names = "--palette",
      paramLabel = "PALETTE",
      description = "The image's colors, as for export. Default: found from the image.")
  @Nullable String palette;

  @Option(
      names = "--by-index",
      description = "Take an indexed PNG's indices as the values, whatever its colors.")
  boolean byIndex;

  @Override
  public void run(Transaction tx, Call call) {
    if (byIndex && palette != null) {
      throw UserError.usage("--by-index ignores colours, so it takes no --palette");
    }
    Bytes file = from.read(Archive.LIMIT);
    var reader = new DrawingReader(tx, transfer.format, palette, byIndex);
    if (Archive.is(file) && (transfer.format == null || Archive.isNamed(from.name()))) {
      Twins.put(tx, readArchive(file, reader, call));
    } else if (Zspr.is(file) && transfer.format == null) {
      importZspr(file, tx, call);
    } else {
      Drawing drawing = transfer.one(call.names());
      Twins.put(tx, Map.of(drawing, reader.read(drawing, from.name(), file)));
    }
  }

  private void importZspr(Bytes file, Transaction tx, Call call) {
    if (!transfer.some(call.names()).contains(new Drawing.OfLink())) {
      throw UserError.usage(from.name() + " is a ZSPR file, which is only for --sheet link");
    }
    Zspr sprite = parse(file, Zspr::read);
    if (!sprite.checksumOk()) {
      call.warn("the checksum in %s is wrong, so it may be damaged".formatted(from.name()));
    }
    sprite.putIn(tx);
  }

  /// Reads every file before it fails, so that all faults are told at once.
  private Map<Drawing, Grid> readArchive(Bytes file, DrawingReader reader, Call call) {
    List<Drawing> wanted = transfer.some(call.names());
    var drawings = new LinkedHashMap<Drawing, Grid>();
    var faults = new ArrayList<UserError>();
    parse(file, Archive::read)
        .forEach((path, content) -> {
          String name = Text.oneLine(path);
          try {
            Optional<Drawing> drawing = drawingFor(name);
            if (drawing.isEmpty()) {
              call.warn(
                  "%s is left out: its name is not like 0x1F.png or link.png".formatted(name));
            } else if (wanted.contains(drawing.get())
                && drawings.put(drawing.get(), reader.read(drawing.get(), name, content)) != null) {
              throw new UserError(
                  "%s is a second file for %s".formatted(name, drawing.get().title()));
            }
          } catch (UserError e) {
            faults.add(e);
          }
        });
    if (!faults.isEmpty()) {
      UserError error = faults.getFirst().in(from.name(), UserError.Kind.FAILED);
      faults.stream()
          .skip(1)
          .limit(MOST_FAULTS_LISTED)
          .forEach(fault -> error.hint("also " + fault.getMessage()));
      throw error.hint(
          "nothing was written; %s to mend".formatted(Numbers.count(faults.size(), "file")));
    } else if (drawings.isEmpty()) {
      throw new UserError(
          "%s holds no file for %s"
              .formatted(
                  from.name(), wanted.size() == 1 ? wanted.getFirst().title() : "any sheet"));
    }
    return drawings;
  }

  private <T> T parse(Bytes file, Function<Bytes, T> reader) {
    try {
      return reader.apply(file);
    } catch (UserError e) {
      throw e.in("cannot import " + from.name());
    }
  }

  /// Only hexadecimal with its `0x` counts: `10.png` could be either of two sheets.
  private static Optional<Drawing> drawingFor(String path) {
    Matcher name = MEMBER.matcher(Archive.fileName(path));
    try {
      return name.matches()
          ? Optional.of(Drawing.parse(name.group(1), Names.NONE))
          : Optional.empty();
    } catch (UserError e) {
      throw e.in(path);
    }
  }
}
