package z3ed.overworld.commands;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;

/// The options that narrow a search.
final class Scope {
  @Option(names = "--map", paramLabel = "MAP", description = "Only this map.")
  @Nullable String map;

  @Option(
      names = "--world",
      paramLabel = "WORLD",
      description = "Only this world: light, dark or special.")
  @Nullable World world;

  List<Integer> maps(Call call) {
    return maps(map, world, call);
  }

  static List<Integer> maps(@Nullable String map, @Nullable World world, Call call) {
    if (map != null && world != null) {
      throw UserError.usage("give --map or --world, but not both");
    } else if (map != null) {
      return List.of(Lookup.map(map, call));
    }
    return world != null ? world.maps() : IntStream.range(0, TileMap.COUNT).boxed().toList();
  }
}
