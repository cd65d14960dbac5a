package z3ed.overworld.codec;

import java.util.List;
import java.util.stream.IntStream;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.overworld.World;
import z3ed.rom.layout.CustomOverworld;

/// The one to four maps that the game scrolls over as one place, and what it loads for them.
///
/// @param parent the top left map, by which all but the tiles is looked up
/// @param graphics the area set of [GraphicsSets]
/// @param palette the set that names its `ow_aux` and `ow_animated` palettes
public record Area(int parent, int columns, int rows, int graphics, int palette) {
  public static final int TRIFORCE_ROOM = 0x88;

  private static final List<Integer> ZORAS_RIVER = List.of(0x81, 0x82, 0x89, 0x8A);
  private static final int SIZES = 0x01788D;

  public static Area of(RomBytes rom, int map) {
    boolean third = CustomOverworld.version(rom) == 3;
    int parent = parent(rom, map, third);
    // Version 3 gives the size table a new meaning: small, large, wide, tall.
    int size = rom.u8(SIZES + parent);
    boolean large = map < 0x80 ? size == 0 : ZORAS_RIVER.contains(map);
    int columns = (third ? size == 1 || size == 2 : large) ? 2 : 1;
    int rows = (third ? size == 1 || size == 3 : large) ? 2 : 1;
    if (World.of(parent) != World.of(map)
        || World.column(parent) + columns > World.COLUMNS
        || World.row(parent) + rows > World.of(map).rows()) {
      throw new UserError(
          "the area of map %s does not lie within its world".formatted(Numbers.hex(map, 2)));
    }
    if (parent == TRIFORCE_ROOM) {
      return new Area(parent, columns, rows, 0x51, 0x0E);
    }
    // Special areas are looked up by the room that leads there. Layers have none, so take the
    // first.
    int room = parent == 0x81 ? 2 : 0;
    int graphics = rom.u8(map < 0x80 ? 0x007C9C + parent : 0x016821 + room);
    int palette =
        rom.u8(third ? 0x04C635 + parent : map < 0x80 ? 0x007D1C + parent : 0x016831 + room);
    return new Area(parent, columns, rows, graphics, palette);
  }

  private static int parent(RomBytes rom, int map, boolean third) {
    if (third) {
      return rom.u8(0x140998 + map);
    } else if (map >= 0x80) {
      return ZORAS_RIVER.contains(map) ? 0x81 : map;
    }
    // Both worlds share one table.
    return World.of(map).firstMap() + rom.u8(0x0125EC + map % 0x40);
  }

  /// Row by row.
  public List<Integer> maps() {
    return IntStream.range(0, rows * columns)
        .mapToObj(i -> parent + i % columns + World.COLUMNS * (i / columns))
        .toList();
  }
}
