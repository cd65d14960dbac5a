package z3ed.editors.overworld;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;
import z3ed.overworld.Position;
import z3ed.overworld.Tile16;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;

/// The pictures of one world's maps. Each pass over the ROM paints a few of those that no longer
/// agree with it, and keeps the rest.
///
/// @param faults why a map has no picture
/// @param complete whether the last pass left nothing to paint
record Atlas(
    Map<Integer, MapPicture> pictures,
    SortedMap<Integer, String> faults,
    List<Tile16> tile16s,
    boolean complete) {
  static final Atlas EMPTY = new Atlas(Map.of(), Collections.emptySortedMap(), List.of(), false);

  /// How many maps that are out of view one pass paints.
  private static final int BATCH = 8;

  /// Paints the maps under the pixels that are `seen`, or if those are done the nearest others.
  Atlas next(Rom rom, World world, Rectangle seen) {
    var painted = new HashMap<>(pictures);
    painted.keySet().retainAll(world.maps());
    var failed = new TreeMap<Integer, String>();
    List<Tile16> now;
    try {
      now = Look.tile16s(rom, tile16s);
    } catch (UserError e) {
      world.maps().forEach(map -> failed.put(map, e.getMessage()));
      return new Atlas(Map.of(), failed, List.of(), true);
    }
    List<Integer> inView = Tiles.mapsUnder(world, seen);
    int allowed = BATCH;
    for (int map : nearestFirst(world, seen, inView)) {
      if (allowed <= 0 && !inView.contains(map)) {
        return new Atlas(painted, failed, now, false);
      }
      try {
        Grid tiles = rom.get(TileMap.key(map)).tiles();
        Look look = Look.of(rom, map, now, painted.values().stream().map(MapPicture::look));
        MapPicture old = painted.get(map);
        if (old != null && old.tiles().equals(tiles) && old.look().agrees(look, tiles)) {
          painted.put(map, new MapPicture(tiles, look, old.sizes()));
        } else {
          painted.put(map, MapPicture.paint(tiles, look));
          allowed -= inView.contains(map) ? BATCH : 1;
        }
      } catch (UserError e) {
        painted.remove(map);
        failed.put(map, e.getMessage());
      }
    }
    return new Atlas(painted, failed, now, true);
  }

  private static List<Integer> nearestFirst(World world, Rectangle seen, List<Integer> inView) {
    Point middle = Tiles.middle(seen);
    return world.maps().stream()
        .sorted(
            Comparator.comparing((Integer map) -> !inView.contains(map))
                .thenComparingDouble(
                    map -> middle.distance(Tiles.middle(Tiles.pixels(Tiles.ofMap(map))))))
        .toList();
  }

  /// Throws [UserError] if its map has no picture.
  int tile(Position at) {
    return of(at.map())
        .orElseThrow(() -> new UserError("map %s is not drawn".formatted(Numbers.hex(at.map(), 2))))
        .tiles()
        .get(at.x(), at.y());
  }

  Optional<MapPicture> of(int map) {
    return Optional.ofNullable(pictures.get(map));
  }
}
