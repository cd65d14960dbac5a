package z3ed.graphics.commands;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Verb;
import z3ed.api.command.Written;
import z3ed.api.rom.Rom;
import z3ed.graphics.Planar;
import z3ed.graphics.file.Archive;
import z3ed.graphics.file.Png;
import z3ed.graphics.picture.Drawing;
import z3ed.graphics.picture.PaletteRow;

@Verb("graphics export")
@Command(
    description =
        "Write a sheet or Link's sprite as an indexed PNG or planar bytes, or all of them to a .zip.")
public final class ExportGraphics implements Query<Written> {
  @Mixin Transfer transfer;

  @Option(
      names = "--to",
      required = true,
      paramLabel = "FILE",
      description = "A .png, .bin or .zip file.")
  OutputFile to;

  @Option(
      names = "--palette",
      paramLabel = "PALETTE",
      description =
          "gray, or GROUP:ID:FIRST such as ow_main:1:7, where FIRST is the index of value 1's color. Default: the one in `graphics list`.")
  @Nullable String palette;

  @Override
  public Written run(Rom rom, Call call) {
    if (!Archive.isNamed(to.name())) {
      return Written.file(to, content(transfer.one(call.names()), format(), rom));
    }
    FileFormat format = requireNonNullElse(transfer.format, FileFormat.PNG);
    var files = new LinkedHashMap<String, Bytes>();
    for (Drawing drawing : transfer.some(call.names())) {
      files.put(drawing.word() + format.extension(), content(drawing, format, rom));
    }
    return Written.file(to, Archive.write(files));
  }

  private FileFormat format() {
    return Optional.ofNullable(transfer.format)
        .or(() -> FileFormat.forName(to.name()))
        .orElseThrow(() ->
            UserError.usage("the name %s does not say which format to write".formatted(to.name()))
                .hint("end it in .png, .bin or .zip, or add --file-format"));
  }

  private Bytes content(Drawing drawing, FileFormat format, Rom rom) {
    return switch (format) {
      case PNG -> Png.write(drawing.get(rom), PaletteRow.colors(palette, drawing, rom));
      case RAW -> Planar.encode(drawing.get(rom), drawing.bitsPerPixel());
    };
  }
}
