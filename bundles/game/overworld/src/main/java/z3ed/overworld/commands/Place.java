package z3ed.overworld.commands;

import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.overworld.Position;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;

/// The options that name a tile's place.
final class Place {
  @Option(
      names = "--map",
      required = true,
      paramLabel = "MAP",
      description = "The map's number or name.")
  String map;

  @Option(
      names = "--x",
      required = true,
      paramLabel = "X",
      description = "Tiles from the map's left. Beyond 31 it runs on into the next map.")
  int x;

  @Option(
      names = "--y",
      required = true,
      paramLabel = "Y",
      description = "Tiles from the map's top, likewise.")
  int y;

  Position position(Call call) {
    return Position.from(Lookup.map(map, call), x, y);
  }

  /// The rectangle that starts here. Throws a usage error if it leaves the world.
  Rectangle rectangle(Call call, int width, int height) {
    int most = World.COLUMNS * TileMap.SIDE;
    var rectangle =
        new Rectangle(
            position(call),
            Numbers.within("--width", width, 1, most),
            Numbers.within("--height", height, 1, most));
    try {
      var _ = rectangle.at(width - 1, height - 1);
    } catch (UserError e) {
      throw new UserError(
          UserError.Kind.USAGE,
          "%d x %d tiles from (%d, %d) would run past the edge of the world"
              .formatted(width, height, x, y),
          e);
    }
    return rectangle;
  }
}
