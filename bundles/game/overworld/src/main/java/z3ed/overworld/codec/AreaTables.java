package z3ed.overworld.codec;

import java.util.Arrays;
import java.util.List;
import z3ed.api.RomBytes;
import z3ed.overworld.Area;
import z3ed.overworld.AreaProperties;
import z3ed.overworld.AreaProperty;
import z3ed.rom.layout.CustomOverworld;

/// Where each property of an area is stored.
final class AreaTables {
  private static final int WORLD = 0x40;
  private static final int SPECIAL = 0x80;
  private static final int[] NONE = {};

  private final RomBytes rom;
  private final int version;

  AreaTables(RomBytes rom) {
    this.rom = rom;
    version = CustomOverworld.version(rom);
  }

  /// The offset of each of the numbers that `map` has for `property`.
  int[] cells(AreaProperty property, int map) {
    boolean third = version == 3;
    if (map >= SPECIAL) {
      int table =
          switch (property) {
            case GRAPHICS -> 0x016821;
            case PALETTE -> third ? 0x04C635 + SPECIAL : 0x016831;
            case SPRITE_GRAPHICS -> third ? 0x0166E1 : 0x016811;
            case SPRITE_PALETTE -> third ? 0x016701 : 0x016841;
            default -> 0;
          };
      if (table != 0 || map == AreaProperties.UNDER_THE_BRIDGE) {
        int index = specialIndex(map);
        return table == 0 || index < 0 ? NONE : one(table + index);
      }
    }
    return switch (property) {
      case GRAPHICS -> one(0x007C9C + map);
      case PALETTE -> one((third ? 0x04C635 : 0x007D1C) + map);
      case SIGN -> third ? one(0x1417F8 + 2 * map) : map < SPECIAL ? one(0x03F51D + 2 * map) : NONE;
      case MUSIC -> byProgress(0x014303, 4, map);
      case SPRITE_GRAPHICS -> byProgress(0x007A41, 3, map);
      case SPRITE_PALETTE -> byProgress(0x007B41, 3, map);
      case BACKDROP -> switched(0x140140, one(0x140000 + 2 * map));
      case MAIN_PALETTE -> switched(0x140141, one(0x140160 + map));
      case MOSAIC -> switched(0x140142, one(0x140200 + map));
      case ANIMATED_SHEET -> switched(0x140143, one(0x1402A0 + map));
      case SECOND_LAYER -> switched(0x140144, one(0x140340 + 2 * map));
      case SHEETS -> switched(0x140148, every(0x140480 + 8 * map, 1, 8));
    };
  }

  /// The game looks a special area up by the room that leads there, and ZSCustomOverworld 3 by the
  /// map. It is -1 for layers, which no room leads to, and the Triforce room, which is fixed in
  /// code.
  private int specialIndex(int map) {
    if (version == 3) {
      return map == Area.TRIFORCE_ROOM ? -1 : map - SPECIAL;
    }
    return List.of(0x80, AreaProperties.UNDER_THE_BRIDGE, 0x81).indexOf(map);
  }

  /// The Light World's table comes `times` times over, and then the other maps' once.
  private static int[] byProgress(int table, int times, int map) {
    return map < WORLD ? every(table + map, WORLD, times) : one(table + (times - 1) * WORLD + map);
  }

  private int[] switched(int on, int[] cells) {
    return version > 0 && rom.u8(on) != 0 ? cells : NONE;
  }

  private static int[] one(int offset) {
    return new int[] {offset};
  }

  private static int[] every(int first, int step, int count) {
    var cells = new int[count];
    Arrays.setAll(cells, i -> first + i * step);
    return cells;
  }
}
