package z3ed.overworld.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.rom.Rom;
import z3ed.overworld.Area;
import z3ed.overworld.World;
import z3ed.overworld.feature.Census;
import z3ed.overworld.feature.Kind;

/// The options that narrow a listing of features.
final class Listed {
  @Option(
      names = "--map",
      paramLabel = "MAP",
      description = "Only the area that this map is part of.")
  @Nullable String map;

  @Option(
      names = "--world",
      paramLabel = "WORLD",
      description = "Only this world: light, dark or special.")
  @Nullable World world;

  List<Area> areas(Rom rom, Call call) {
    return Area.of(rom, Scope.maps(map, world, call));
  }

  /// For entrances, holes, exits and transports. The unused ones are in no area.
  List<Row> rows(Kind kind, Rom rom, Call call) {
    var census = new Census(rom);
    return Row.of(
        map == null && world == null ? census.table(kind) : census.in(areas(rom, call), kind, 0),
        call.names());
  }
}
