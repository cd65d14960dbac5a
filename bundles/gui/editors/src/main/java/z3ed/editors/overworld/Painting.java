package z3ed.editors.overworld;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Numbers;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;
import z3ed.editors.parts.Cells;
import z3ed.overworld.Area;
import z3ed.overworld.Position;
import z3ed.overworld.Tile16;
import z3ed.overworld.World;
import z3ed.workbench.api.Job;

/// Writes tiles, within a job.
final class Painting {
  private Painting() {}

  /// Throws [UserError] for a tile that does not exist.
  static void put(Job job, Map<Position, Integer> tiles) {
    job.change(tx -> {
      int last = tx.keys(Tile16.class).size() - 1;
      tiles.forEach((at, tile) -> at.set(tx, Numbers.within("a tile16", tile, 0, last)));
    });
  }

  /// Covers `places` with `brush`, repeated from `origin`.
  static void cover(Job job, World world, Stream<Point> places, Grid brush, Point origin) {
    put(
        job,
        places.collect(
            Collectors.toMap(
                tile -> Tiles.position(world, tile),
                tile ->
                    brush.get(
                        Math.floorMod(tile.x - origin.x, brush.width()),
                        Math.floorMod(tile.y - origin.y, brush.height())))));
  }

  static Stream<Point> within(Rectangle tiles) {
    return IntStream.range(0, tiles.width * tiles.height)
        .mapToObj(i -> new Point(tiles.x + i % tiles.width, tiles.y + i / tiles.width));
  }

  /// The tiles of its area that `start` reaches over tiles like itself.
  static Stream<Point> flood(Rom rom, World world, Point start) {
    Position first = Tiles.position(world, start);
    Rectangle area = Tiles.of(Area.of(rom, first.map()));
    int like = first.tile(rom);
    return Cells.flood(
        start, at -> area.contains(at) && Tiles.position(world, at).tile(rom) == like)
        .stream();
  }
}
