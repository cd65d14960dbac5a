package z3ed.palette.commands;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Call;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Verb;
import z3ed.api.command.Written;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.file.FileFormat;
import z3ed.palette.file.Layout;

@Verb("palette export")
@Command(description = "Write a palette to a file, in the format that its name ends in.")
public final class ExportPalette implements Query<Written> {
  @Mixin Transfer transfer;

  @Parameters(index = "2", arity = "0..1", paramLabel = "FILE", description = "The same as --to.")
  @Nullable OutputFile positional;

  @Option(
      names = "--to",
      paramLabel = "FILE",
      description = "A .pal (JASC), .gpl, .act, .tpl, .col or .bin file.")
  @Nullable OutputFile to;

  @Override
  public Written run(Rom rom, Call call) {
    Key<Palette> key = transfer.palette.key();
    OutputFile file = One.either("--to", positional, to);
    PaletteGroup group = PaletteGroup.of(key);
    Palette palette = rom.get(key);
    Layout layout = requireNonNullElse(transfer.layout, Layout.PACKED);
    FileFormat format = transfer.format != null ? transfer.format : FileFormat.forName(file.name());
    int columns = layout == Layout.PACKED ? group.columns() : 16;
    return Written.file(
        file, format.write(layout.spread(palette, group), group + " " + key.id(), columns));
  }
}
