package z3ed.dungeon.shape;

import java.util.List;

/// The objects 0x0C0 to 0x0F7, whose size holds a width `a` and a height `b`, each from 0 to 3.
final class Areas {
  private static final int WATER = 0x0110;
  private static final int CEILING = 0x03D8;
  private static final List<Integer> MOVING_WALL_LENGTHS = List.of(5, 7, 11, 15);

  private Areas() {}

  static void draw(Pen pen, int id, int a, int b) {
    switch (id) {
      case 0xC0, 0xC2 -> pen.fill(4 * a + 4, 4 * b + 4, 0);
      case 0xC1 -> tallPlatform(pen, a + 4, b + 1);
      case 0xC3, 0xD7 -> pen.fill(3 * a + 3, 3 * b + 3, 0);
      case 0xC4,
          0xC5,
          0xC6,
          0xC7,
          0xC8,
          0xC9,
          0xCA,
          0xD1,
          0xD2,
          0xD9,
          0xDB,
          0xDF,
          0xE0,
          0xE1,
          0xE2,
          0xE3,
          0xE4,
          0xE5,
          0xE6,
          0xE7,
          0xE8 ->
          pen.across(a + 1, 4).down(2 * b + 2, 2).rows(4, 2, 0);
      case 0xCD -> movingWall(pen.from(0x072A), -8 * b - 8, 8 * b + 8, MOVING_WALL_LENGTHS.get(a));
      case 0xCE -> movingWall(pen.from(0x075A), 3, 8 * b + 8, MOVING_WALL_LENGTHS.get(a));
      case 0xD8 -> pen.from(WATER).across(a + 2, 4).down(2 * b + 4, 2).rows(4, 2, 0);
      case 0xDA -> pen.from(WATER).across(a + 2, 4).down(2 * b + 3, 2).rows(4, 2, 0);
      case 0xDC -> lowPlatform(pen.from(0x0AB4), a + 1, 2 * b + 7);
      case 0xDD -> table(pen, 2 * a + 4, 2 * b + 4);
      case 0xDE -> pen.across(a + 1, 2).down(b + 1, 2).columns(2, 2, 0);
      default -> {}
    }
  }

  /// Its middle is `wide` by `high` blocks of 2 x 2.
  private static void tallPlatform(Pen pen, int wide, int high) {
    Runs.stretched(pen, 3, 3, 2, wide);
    Pen middle = pen.at(0, 3).down(high, 2);
    middle.rows(3, 2, 24);
    middle.at(3, 0).across(wide, 2).columns(2, 2, 30);
    middle.at(2 * wide + 3, 0).rows(3, 2, 34);
    Pen foot = pen.at(0, 2 * high + 3);
    foot.columns(3, 3, 40);
    foot.at(3, 0).across(wide, 2).columns(2, 3, 49);
    foot.at(2 * wide + 3, 0).columns(3, 3, 55);
    pen.from(0x0590).at(wide + 2, high + 2).columns(2, 2, 0);
  }

  /// Seven strips, each of a word that repeats downward and two for its foot.
  private static void lowPlatform(Pen pen, int wing, int height) {
    int left = 0;
    int first = 0;
    for (int width : List.of(1, wing, 1, 4, 1, wing, 1)) {
      int strip = first;
      pen.at(left, 0).block(width, height, (_, y) -> strip + Math.max(0, y - height + 3));
      left += width;
      first += 3;
    }
  }

  /// Four rows of four words, of which the second row and the middle two columns repeat.
  private static void table(Pen pen, int width, int height) {
    pen.block(
        width,
        height,
        (x, y) ->
            4 * (y == 0 ? 0 : Math.max(1, y - height + 4))
                + (x == 0 ? 0 : x == width - 1 ? 3 : 2 - x % 2));
  }

  private static void movingWall(Pen pen, int ceilingLeft, int ceilingWidth, int length) {
    int height = 2 * length + 6;
    pen.from(CEILING)
        .at(ceilingLeft, 0)
        .block(ceilingWidth, height, (_, y) -> y == 0 ? 0 : y == height - 1 ? 2 : 1);
    pen.columns(3, 3, 0);
    pen.at(0, 3).down(length, 2).rows(3, 2, 9);
    pen.at(0, height - 3).columns(3, 3, 15);
  }
}
