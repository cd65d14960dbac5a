package z3ed.palette.commands;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.file.FileFormat;
import z3ed.palette.file.Layout;

/// The arguments that export and import share. The palette may be given by position too.
final class Transfer {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "GROUP",
      description = "The same as --group.")
  @Nullable String group;

  @Parameters(index = "1", arity = "0..1", paramLabel = "ID", description = "The same as --id.")
  @Nullable Integer id;

  @Mixin Choice choice;

  @Option(
      names = "--file-format",
      paramLabel = "FORMAT",
      description = "jasc, gpl, act, riff, tpl, col, rgb (YY-CHR) or raw.")
  @Nullable FileFormat format;

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description = "packed, as in the ROM, or rows: 16 to a row, the transparent colour first.")
  @Nullable Layout layout;

  Key<Palette> key() {
    return PaletteGroup.parse(either("group", group, choice.group))
        .key(either("id", id, choice.id));
  }

  static <T> T either(String what, @Nullable T byPosition, @Nullable T byOption) {
    if ((byPosition == null) == (byOption == null)) {
      throw UserError.usage("give the %s once: as GROUP ID FILE, or with options".formatted(what));
    }
    return byPosition != null ? byPosition : requireNonNull(byOption);
  }
}
