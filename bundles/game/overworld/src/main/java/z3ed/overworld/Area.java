package z3ed.overworld;

import java.util.List;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;

/// The one to four maps that the game scrolls over as one place. All but the tiles is looked up by
/// the area, with positions from its top left.
///
/// @param parent the top left map, whose number the area goes by
public record Area(int parent, Size size) {
  public static final int TRIFORCE_ROOM = 0x88;

  /// Wide and tall areas come with ZSCustomOverworld 3.
  public enum Size {
    SMALL,
    LARGE,
    WIDE,
    TALL
  }

  /// The area that `map` is part of.
  public static Area of(Rom rom, int map) {
    List<Key<AreaProperties>> parents = rom.keys(AreaProperties.class);
    for (int back : new int[] {0, 1, World.COLUMNS, World.COLUMNS + 1}) {
      Key<AreaProperties> key = AreaProperties.key(Math.max(0, map - back));
      if (parents.contains(key)) {
        var area = new Area(key.id(), rom.get(key).size());
        if (area.maps().contains(map)) {
          return area;
        }
      }
    }
    throw new UserError(
        "the ROM's tables of parents and sizes put map %s in no area"
            .formatted(Numbers.hex(map, 2)));
  }

  /// The areas that any of `maps` is part of.
  public static List<Area> of(Rom rom, List<Integer> maps) {
    return maps.stream().map(map -> of(rom, map)).distinct().toList();
  }

  public int columns() {
    return size == Size.LARGE || size == Size.WIDE ? 2 : 1;
  }

  public int rows() {
    return size == Size.LARGE || size == Size.TALL ? 2 : 1;
  }

  /// Row by row.
  public List<Integer> maps() {
    int below = parent + World.COLUMNS;
    return switch (size) {
      case SMALL -> List.of(parent);
      case LARGE -> List.of(parent, parent + 1, below, below + 1);
      case WIDE -> List.of(parent, parent + 1);
      case TALL -> List.of(parent, below);
    };
  }

  /// Whether the tile at (x, y) from its top left lies within it.
  public boolean holds(int x, int y) {
    return x >= 0 && x < columns() * TileMap.SIDE && y >= 0 && y < rows() * TileMap.SIDE;
  }

  /// How many tiles `at` is from its left.
  public int x(Position at) {
    return (World.column(at.map()) - World.column(parent)) * TileMap.SIDE + at.x();
  }

  /// How many tiles `at` is from its top.
  public int y(Position at) {
    return (World.row(at.map()) - World.row(parent)) * TileMap.SIDE + at.y();
  }
}
