package z3ed.overworld.codec;

import java.util.List;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.overworld.Area;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;
import z3ed.rom.layout.CustomOverworld;

/// Which maps make up which area.
final class AreaLayout {
  private static final int SIZES = 0x01788D;
  private static final int PARENTS = 0x0125EC;
  private static final int THIRD_PARENTS = 0x140998;
  private static final List<Area.Size> THIRD_SIZES =
      List.of(Area.Size.SMALL, Area.Size.LARGE, Area.Size.WIDE, Area.Size.TALL);
  private static final List<Integer> ZORAS_RIVER = List.of(0x81, 0x82, 0x89, 0x8A);

  private final RomBytes rom;
  private final boolean third;

  AreaLayout(RomBytes rom) {
    this.rom = rom;
    third = CustomOverworld.version(rom) == 3;
  }

  /// Whether ZSCustomOverworld 3 has moved the tables. The old ones stay behind and look valid.
  boolean isThird() {
    return third;
  }

  /// Whether yaze has added maps up to 0xBF.
  boolean isExtended() {
    return third && rom.has(0x1423FF, Bytes.of(0xEA));
  }

  int parent(int map) {
    if (third) {
      return rom.u8(THIRD_PARENTS + map);
    } else if (World.of(map) == World.SPECIAL) {
      return ZORAS_RIVER.contains(map) ? ZORAS_RIVER.getFirst() : map;
    }
    // Both worlds share one table.
    return World.of(map).firstMap() + rom.u8(PARENTS + map % 0x40);
  }

  /// The parents among the maps below `count`.
  IntStream parents(int count) {
    return IntStream.range(0, count).filter(map -> parent(map) == map);
  }

  /// The maps of an area, less any that the table of parents gives to another.
  List<Integer> maps(int parent) {
    return area(parent).maps().stream()
        .filter(map -> map < TileMap.COUNT && parent(map) == parent)
        .toList();
  }

  /// Throws a usage error unless the map `id` is a parent below `count`.
  void requireParent(int id, int count) {
    if (parent(Numbers.within("an area", id, 0, count - 1)) != id) {
      throw UserError.usage(
          "map %s is part of area %s, and has nothing of its own but tiles"
              .formatted(Numbers.hex(id, 2), Numbers.hex(parent(id), 2)));
    }
  }

  Area area(int parent) {
    int size = rom.u8(SIZES + parent);
    if (third) {

      if (size >= THIRD_SIZES.size()) {
        throw new UserError(
            "area %s has the unknown size %d".formatted(Numbers.hex(parent, 2), size));
      }
      return new Area(parent, THIRD_SIZES.get(size));
    }
    boolean large = World.of(parent) == World.SPECIAL ? ZORAS_RIVER.contains(parent) : size == 0;
    return new Area(parent, large ? Area.Size.LARGE : Area.Size.SMALL);
  }

  /// Warns if the game cannot find `what` at (x, y) of the area `id`.
  List<Finding> misplaced(Key<?> key, String what, int id, int x, int y) {
    String trouble;
    if (id >= TileMap.COUNT) {
      trouble =
          isExtended() ? null : "is in area %s, which does not exist".formatted(Numbers.hex(id, 2));
    } else if (parent(id) != id) {
      trouble =
          "is filed under map %s, but the game knows that area as %s"
              .formatted(Numbers.hex(id, 2), Numbers.hex(parent(id), 2));
    } else {
      trouble =
          area(id).holds(x, y)
              ? null
              : "is at (%d, %d), outside area %s".formatted(x, y, Numbers.hex(id, 2));
    }
    return trouble == null ? List.of() : List.of(Finding.warning(key.path(), what + " " + trouble));
  }
}
