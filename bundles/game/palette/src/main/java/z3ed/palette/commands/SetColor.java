package z3ed.palette.commands;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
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
import z3ed.palette.file.FileFormat;
import z3ed.palette.file.PaletteFile;

@Verb("palette set-color")
@Command(description = "Change one colour of a palette in the ROM, or of a palette file.")
public final class SetColor implements Edit {
  @Mixin Choice choice;

  @Option(
      names = "--index",
      required = true,
      paramLabel = "I",
      description = "The position in the palette, from 0.")
  int index;

  @Option(
      names = "--color",
      required = true,
      paramLabel = "COLOR",
      description = "RRGGBB, #RRGGBB or a name such as red.")
  String color;

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "Change this palette file instead of the ROM.")
  @Nullable InputFile file;

  @Option(
      names = "--file-format",
      paramLabel = "FORMAT",
      description = "The file's format, where it is not clear.")
  @Nullable FileFormat format;

  @Override
  public boolean needsRom() {
    return file == null;
  }

  @Override
  public void run(Transaction tx, Call call) {
    SnesColor wanted = SnesColor.parse(color);
    if (file == null) {
      Key<Palette> key = choice.one();
      Numbers.within("--index", index, 0, PaletteGroup.of(key).colors() - 1);
      Paint.apply(tx, call, key, (i, old) -> i == index ? wanted : old);
    } else if (choice.group != null || choice.id != null) {
      throw UserError.usage("give --file, or --group and --id, but not both");
    } else {
      PaletteFile palette = PaletteFile.read(file, format, 0);
      file.rewrite(palette.with(index, wanted));
      tx.note(
          "%s, colors[%d]: %s -> %s"
              .formatted(file.name(), index, palette.colors().get(index), wanted));
    }
  }
}
