package z3ed.overworld;

import java.util.stream.IntStream;
import z3ed.api.Numbers;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;

/// One map of 512 x 512 pixels: 32 x 32 numbers of [Tile16]s. How the ROM groups them into tile32s
/// is encoding, and does not show here.
@SuppliedBy("overworld")
public record TileMap(Grid tiles) {
  public static final int COUNT = 160;
  public static final int SIDE = 32;

  public TileMap {
    if (tiles.width() != SIDE || tiles.height() != SIDE) {
      throw new IllegalArgumentException("a map is not a " + tiles);
    }
  }

  /// The maps that have `tile16` on them.
  public static IntStream holding(Rom rom, int tile16) {
    return IntStream.range(0, COUNT)
        .filter(map -> rom.get(key(map)).tiles().cells().anyMatch(tile -> tile == tile16));
  }

  /// Throws a usage error if there is no such map.
  public static Key<TileMap> key(int map) {
    return Key.numbered(
        "overworld/map", Numbers.within("a map", map, 0, COUNT - 1), 2, TileMap.class);
  }
}
