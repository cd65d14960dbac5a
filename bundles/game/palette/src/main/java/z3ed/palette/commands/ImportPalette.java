package z3ed.palette.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.InputFile;
import z3ed.api.command.Verb;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;
import z3ed.palette.file.Layout;
import z3ed.palette.file.PaletteFile;

@Verb("palette import")
@Command(description = "Replace a palette with a file's colours.")
public final class ImportPalette implements Edit {
  @Mixin Transfer transfer;

  @Parameters(index = "2", arity = "0..1", paramLabel = "FILE", description = "The same as --from.")
  @Nullable InputFile positional;

  @Option(names = "--from", paramLabel = "FILE", description = "The palette file.")
  @Nullable InputFile from;

  @Option(
      names = "--start",
      paramLabel = "N",
      description = "With --layout: the file's colour that the palette starts at.")
  @Nullable Integer start;

  @Override
  public void run(Transaction tx, Call call) {
    Key<Palette> key = transfer.palette.key();
    InputFile file = One.either("--from", positional, from);
    PaletteGroup group = PaletteGroup.of(key);
    if (start != null && transfer.layout == null) {
      throw UserError.usage("--start needs --layout");
    }
    List<SnesColor> all = PaletteFile.read(file, transfer.format, group.colors()).colors();
    Layout layout =
        transfer.layout != null ? transfer.layout : Layout.detect(all, group, file.name());
    int first = start != null ? Numbers.within("--start", start, 0, 255) : layout.firstIndex(group);
    List<SnesColor> colors = layout.gather(all, first, group, file.name());
    Paint.apply(tx, call, key, (index, _) -> colors.get(index));
  }
}
