package z3ed.demo;

import java.util.List;

/// The walls, floors and doors of the demo's dungeons, and their colours. In each palette row,
/// colour 1 is an outline, 2 to 5 go from dark to light, and 6 and 7 are the floor's.
final class Masonry {
  static final int STONE = 2;
  static final int PAVING = 3;
  static final int WOOD = 4;
  static final int WATER = 5;
  static final int FIRE = 6;
  static final int IRON = 7;

  static final int SHADOW = 6;
  static final int GROUND = 7;

  /// Walls and floors, by palette: four shades of stone, four of paving, the shadow and the ground.
  private static final List<List<Integer>> QUARRIES =
      List.of(
          List.of(
              0x283048, 0x485878, 0x607898, 0x98B0C8, 0x384850, 0x506868, 0x688480, 0x88A098,
              0x405458, 0x587070),
          List.of(
              0x483020, 0x886038, 0xB08850, 0xE0C080, 0x385040, 0x507858, 0x709868, 0x98B880,
              0x486848, 0x608860),
          List.of(
              0x382040, 0x603868, 0x885890, 0xC098C0, 0x483840, 0x705860, 0x907878, 0xB09890,
              0x604850, 0x806868));

  /// The shades of the rows from [#WOOD] on, which are the same in every palette.
  private static final List<Integer> MATERIALS =
      List.of(
          0x583018, 0x985828, 0xD89830, 0xF8E070, //
          0x203878, 0x3060B8, 0x5090E0, 0xC0E8F8, //
          0x701828, 0xB83030, 0xF08828, 0xF8E880, //
          0x404050, 0x707888, 0xA8B0C0, 0xF0F0F8);

  static final Skin CLEAR = (_, _, _, _) -> 8 * STONE;
  static final Skin CEILING = (x, y, _, _) -> 8 * STONE + (x % 8 == 4 && y % 8 == 4 ? 2 : 1);
  static final Skin WALL = (x, y, _, _) -> wall(x, y);
  static final Skin INSIDE_CORNER = (x, y, _, _) -> mitred(x, y, Math.max(x, y), Math.min(x, y));
  static final Skin OUTSIDE_CORNER = (x, y, _, _) -> mitred(x, y, Math.min(x, y), Math.max(x, y));
  static final Skin PILASTER =
      (x, y, _, _) ->
          y > 26 ? wall(x, y) : 8 * STONE + (y == 26 ? 1 : shade("1454343434343321", x));
  static final Skin CRACKED = (x, y, _, _) -> isCrack(x, y) ? 8 * STONE + 1 : wall(x, y);
  static final Skin SLABS =
      (x, y, _, _) ->
          8 * PAVING
              + (x % 16 == 15 || y % 16 == 15 ? SHADOW : x % 16 == 0 || y % 16 == 0 ? 4 : GROUND);
  static final Skin MOSAIC =
      (x, y, _, _) -> {
        int distance = Math.abs(2 * (x % 16) - 15) + Math.abs(2 * (y % 16) - 15);
        return 8 * PAVING + shade("5544224433333333", distance / 2);
      };
  static final Skin CRUMBLING =
      (x, y, width, height) -> isCrack(x, y) ? 8 * PAVING + 1 : SLABS.pixel(x, y, width, height);
  static final Skin PIT =
      (x, y, width, height) ->
          8 * STONE + (inset(x, y, width, height) == 0 ? 4 : y < 8 ? shade("43333222", y) : 1);
  static final Skin SPIKES =
      (x, y, _, _) -> {
        int half = Math.abs(2 * (x % 8) - 7);
        return 8 * IRON + (half > y % 8 ? 2 : y % 8 == 7 ? 1 : x % 8 < 4 ? 5 : 3);
      };
  static final Skin ARROWS =
      (x, y, _, _) -> 8 * IRON + shade("44322222", y + 8 - Math.abs(2 * (x % 16) - 15) / 3);
  static final Skin CARPET =
      (x, y, _, _) -> 8 * FIRE + ((x + y) % 8 == 0 || (x - y) % 8 == 0 ? 2 : 3);
  static final Skin CURTAIN = (x, y, _, _) -> 8 * FIRE + (y < 2 ? 5 : shade("23333221", x));
  static final Skin ICE = (x, y, _, _) -> 8 * WATER + ((x + y) % 8 < 2 ? 4 : 5);
  static final Skin RIPPLES =
      (x, y, _, _) -> {
        int along = (x + y / 8 * 8) % 16;
        return 8 * WATER + (along < 6 && y % 8 == (along % 5 == 0 ? 4 : 3) ? 4 : 3);
      };

  private Masonry() {}

  /// Colours 1 to 7 of a row.
  static int color(int palette, int row, int color) {
    List<Integer> quarry = QUARRIES.get(palette % QUARRIES.size());
    int shade = 4 * (row - STONE) + color - 2;
    if (color == 1) {
      return 0x101018;
    }
    if (color >= SHADOW) {
      return quarry.get(color + 2);
    }
    return row < WOOD ? quarry.get(shade) : MATERIALS.get(shade - 8);
  }

  /// A wall is 24 pixels from its top to its foot, where its shadow begins.
  private static int wall(int along, int depth) {
    if (depth < 5 || depth >= 23) {
      return 8 * STONE
          + (depth < 5
              ? shade("25541", Math.max(0, depth))
              : depth > 26 ? GROUND : depth == 23 ? 1 : SHADOW);
    }
    int course = (depth - 5) / 6;
    boolean joint = (along + 8 * course) % 16 == 4;
    return 8 * STONE + (joint ? 2 : shade("544442444432333332", depth - 5));
  }

  private static int mitred(int x, int y, int along, int depth) {
    return x == y && depth > 4 && depth < 23 ? 8 * STONE + 2 : wall(along, depth);
  }

  /// The first column of a diagonal wall, which is 40 pixels high. The others are copies of it.
  static Skin diagonalWall(boolean south, boolean east) {
    return (x, y, _, height) -> {
      int down = south == east ? y - (height - 40) : y;
      int depth = (south ? 39 - down : down) + (east ? 7 - x : x) - 7;
      return depth < 0 ? 8 * STONE + 1 : wall(1, depth);
    };
  }

  private static boolean isCrack(int x, int y) {
    return y > 6
        && y < 23
        && (x == 13 + Math.abs(y % 8 - 4) || (y > 13 && x == y + y % 2) || (y > 15 && x == 29 - y));
  }

  /// An arch in the north wall, around a `leaf` of 16 x 16 pixels.
  static Skin door(Skin leaf) {
    return (x, y, _, _) -> {
      int fromSide = Math.min(x, 31 - x);
      if (fromSide >= 8 && y >= 8) {
        return leaf.pixel(x - 8, Math.min(y - 8, 15), 16, 16);
      }
      int edge = Math.min(Math.min(fromSide - 2, y - 1), (fromSide + y - 7) * 3 / 4);
      if (edge < 0 || y > 23) {
        return wall(x, y);
      }
      boolean outline = edge == 0 || y == 23 || (fromSide >= 7 && y >= 7);
      return 8 * STONE + (outline ? 1 : y % 8 == 7 || fromSide == 12 ? 3 : edge == 1 ? 5 : 4);
    };
  }

  /// The floor, fading into the dark.
  static Skin passage() {
    return (x, y, _, _) -> 8 * PAVING + shade("11111112222666677", y + (x + y) % 2);
  }

  static Skin daylight() {
    return (x, y, _, _) -> 8 * WOOD + (y + 3 * ((x + y) % 2) < 12 ? 5 : 4);
  }

  static Skin steps(boolean up) {
    return (x, y, width, _) -> {
      int fromSide = Math.min(x, width - 1 - x);
      if (fromSide < 5) {
        return 8 * STONE + shade("15441", fromSide);
      }
      int light = up ? 5 - y / 16 : 2 + y / 8;
      return 8 * STONE + Math.clamp(light - shade("0113", y), 1, 5);
    };
  }

  /// A raised block of any size.
  static Skin bevel(int row) {
    return (x, y, width, height) -> {
      int inset = inset(x, y, width, height);
      boolean lit = Math.min(x, y) < Math.min(width - 1 - x, height - 1 - y);
      return 8 * row
          + (inset == 0
              ? 1
              : inset > 2
                  ? (row == WOOD ? 3 : 4)
                  : lit ? (row == WOOD ? 4 : 5) : row == WOOD ? 2 : 3);
    };
  }

  /// A strip from west to east, for the objects that repeat a single tile.
  static Skin band(int row) {
    return (_, y, _, _) -> 8 * row + shade("15444321", y);
  }

  /// Such blocks side by side, each of 16 x 16 pixels.
  static Skin blocks(int row) {
    Skin one = bevel(row);
    return (x, y, _, _) -> one.pixel(x % 16, y % 16, 16, 16);
  }

  private static int inset(int x, int y, int width, int height) {
    return Math.min(Math.min(x, width - 1 - x), Math.min(y, height - 1 - y));
  }

  private static int shade(String digits, int index) {
    return digits.charAt(index % digits.length()) - '0';
  }
}
