package z3ed.palette.commands;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;

/// The arguments that name one palette, by position or with options.
final class One {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "GROUP",
      description = "The same as --group.")
  @Nullable String group;

  @Parameters(index = "1", arity = "0..1", paramLabel = "ID", description = "The same as --id.")
  @Nullable Integer id;

  @Mixin Choice choice;

  Key<Palette> key() {
    return PaletteGroup.parse(either("--group", group, choice.group))
        .key(either("--id", id, choice.id));
  }

  static <T> T either(String option, @Nullable T byPosition, @Nullable T byOption) {
    if (byPosition == null && byOption == null) {
      throw UserError.usage("%s is missing".formatted(option));
    } else if (byPosition != null && byOption != null) {
      throw UserError.usage("%s is given by position too: give it once".formatted(option));
    }
    return byPosition != null ? byPosition : requireNonNull(byOption);
  }
}
