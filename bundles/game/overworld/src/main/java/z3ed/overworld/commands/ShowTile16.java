package z3ed.overworld.commands;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.overworld.Tile16;
import z3ed.overworld.Tile8;
import z3ed.overworld.codec.TileTypes;

@Verb("overworld show-tile16")
@Command(
    description = "Show the four tiles of 8 x 8 pixels that a tile16 is made of, and their types.")
public final class ShowTile16 implements Query<ShowTile16.Definition> {
  @Option(
      names = {"--tile", "--tile-id"},
      required = true,
      paramLabel = "TILE",
      description = "A tile16's number or name.")
  String tile;

  /// `type` is what the tile is to Link.
  public record Quarter(
      Corner corner,
      int tile,
      int palette,
      boolean flipX,
      boolean flipY,
      boolean priority,
      int type) {}

  /// `type` is what the tile16 is to sprites.
  public record Definition(
      int tile, @Nullable String name, @Nullable Integer type, List<Quarter> corners)
      implements Report {
    @Override
    public String text() {
      var table = new Table("Corner", "Tile", "Palette", "Flip", "Priority", "Type for Link");
      corners.forEach(q ->
          table.row(
              q.corner(),
              Numbers.hex(q.tile(), 3),
              q.palette(),
              (q.flipX() ? "x" : "") + (q.flipY() ? "y" : ""),
              q.priority() ? "in front" : "",
              Numbers.hex(q.type(), 2)));
      return "Tile16 %s%s\n%s"
          .formatted(
              Names.describe(tile, 3, name),
              type == null ? "" : ", of type %s for sprites".formatted(Numbers.hex(type, 2)),
              table);
    }
  }

  @Override
  public Definition run(Rom rom, Call call) {
    int id = Lookup.tile(tile, rom, call);
    Tile16 tile16 = rom.get(Tile16.key(id));
    List<Integer> types = TileTypes.of(rom.bytes(), tile16);
    var corners = new ArrayList<Quarter>();
    for (Corner corner : Corner.values()) {
      Tile8 t = tile16.corners().get(corners.size());
      corners.add(
          new Quarter(
              corner,
              t.tile(),
              t.palette(),
              t.flipX(),
              t.flipY(),
              t.priority(),
              types.get(corners.size())));
    }
    return new Definition(id, call.names().of("tile16", id).orElse(null), tile16.type(), corners);
  }
}
