package z3ed.rom.layout;

import java.util.List;
import z3ed.api.RomBytes;

/// The overworld's tables of parents and sizes, for its 160 maps.
public final class Areas {
  private static final int SIZES = 0x01788D;
  private static final int PARENTS = 0x0125EC;
  private static final int THIRD_PARENTS = 0x140998;

  private static final int WORLD = 0x40;
  private static final int FIRST_SPECIAL = 0x80;
  private static final List<Integer> ZORAS_RIVER = List.of(0x81, 0x82, 0x89, 0x8A);

  private static final int SMALL = 0;
  private static final int LARGE = 1;
  private static final int WIDE = 2;
  private static final int TALL = 3;

  /// Of a map, in tiles.
  private static final int SIDE = 32;

  private final RomBytes rom;
  private final boolean third;

  public Areas(RomBytes rom) {
    this.rom = rom;
    third = CustomOverworld.version(rom) == 3;
  }

  /// Whether ZSCustomOverworld 3 has moved the tables. The old ones stay behind and look valid.
  public boolean isThird() {
    return third;
  }

  public int parent(int map) {
    if (third) {
      return rom.u8(THIRD_PARENTS + map);
    } else if (map >= FIRST_SPECIAL) {
      return ZORAS_RIVER.contains(map) ? ZORAS_RIVER.getFirst() : map;
    }
    // Both worlds share one table.
    return map / WORLD * WORLD + rom.u8(PARENTS + map % WORLD);
  }

  /// As ZSCustomOverworld 3 numbers them: small, large, wide, tall. A damaged table may give more.
  public int size(int parent) {
    int stored = rom.u8(SIZES + parent);
    if (third) {
      return stored;
    }
    return (parent >= FIRST_SPECIAL ? ZORAS_RIVER.contains(parent) : stored == 0) ? LARGE : SMALL;
  }

  /// Whether the tile at (x, y) from an area's top left lies within it.
  public boolean holds(int parent, int x, int y) {
    int size = size(parent);
    int columns = size == LARGE || size == WIDE ? 2 : 1;
    int rows = size == LARGE || size == TALL ? 2 : 1;
    return x >= 0 && x < columns * SIDE && y >= 0 && y < rows * SIDE;
  }
}
