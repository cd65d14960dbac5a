package z3ed.overworld.commands;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.Names;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.overworld.Position;

@Verb("overworld get-tile")
@Command(description = "Show the tile at a position.")
public final class GetTile implements Query<GetTile.Found> {
  @Mixin Place place;

  public record Found(
      int map, @Nullable String mapName, int x, int y, int tile, @Nullable String tileName)
      implements Report {
    @Override
    public String text() {
      return "map %s at (%d, %d): %s"
          .formatted(Names.describe(map, 2, mapName), x, y, Names.describe(tile, 3, tileName));
    }
  }

  @Override
  public Found run(Rom rom, Call call) {
    Position at = place.position(call);
    int tile = at.tile(rom);
    Names names = call.names();
    return new Found(
        at.map(),
        names.of("overworld_map", at.map()).orElse(null),
        at.x(),
        at.y(),
        tile,
        names.of("tile16", tile).orElse(null));
  }
}
