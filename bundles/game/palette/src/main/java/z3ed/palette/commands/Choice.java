package z3ed.palette.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;

/// The options that pick palettes.
final class Choice {
  @Option(
      names = "--group",
      paramLabel = "GROUP",
      description = "The group, such as ow_main. `palette list` has them.")
  @Nullable String group;

  @Option(names = "--id", paramLabel = "N", description = "The palette within the group, from 0.")
  @Nullable Integer id;

  Key<Palette> one() {
    if (group == null || id == null) {
      throw UserError.usage("name a palette with --group and --id")
          .hint("`z3ed palette list` shows the groups");
    }
    return PaletteGroup.parse(group).key(id);
  }

  /// One palette, a group's, or all.
  List<Key<Palette>> some(Rom rom) {
    if (id != null) {
      return List.of(one());
    }
    return group == null ? rom.keys(Palette.class) : PaletteGroup.parse(group).keys();
  }
}
