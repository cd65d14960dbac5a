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
import z3ed.rom.layout.Areas;

/// Which maps make up which area.
final class AreaLayout {
  /// In the order of [Areas#size].
  private static final List<Area.Size> SIZES =
      List.of(Area.Size.SMALL, Area.Size.LARGE, Area.Size.WIDE, Area.Size.TALL);

  private final RomBytes rom;
  private final Areas areas;

  AreaLayout(RomBytes rom) {
    this.rom = rom;
    areas = new Areas(rom);
  }

  boolean isThird() {
    return areas.isThird();
  }

  /// Whether yaze has added maps up to 0xBF.
  boolean isExtended() {
    return isThird() && rom.has(0x1423FF, Bytes.of(0xEA));
  }

  int parent(int map) {
    return areas.parent(map);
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
    int size = areas.size(parent);
    if (size >= SIZES.size()) {
      throw new UserError(
          "area %s has the unknown size %d".formatted(Numbers.hex(parent, 2), size));
    }
    return new Area(parent, SIZES.get(size));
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
          areas.holds(id, x, y)
              ? null
              : "is at (%d, %d), outside area %s".formatted(x, y, Numbers.hex(id, 2));
    }
    return trouble == null ? List.of() : List.of(Finding.warning(key.path(), what + " " + trouble));
  }
}
