package z3ed.demo;

import java.util.List;
import java.util.Set;

/// The demo's pixel art, and its colours.
final class Art {
  static final int GRASS_COLOR = 0x58A048;

  private static final int LEAVES = 2;
  private static final int EARTH = 3;
  private static final int WATER = 4;
  private static final int HOUSE = 5;
  private static final int GARDEN = 6;

  /// Colours 1 to 7 of the palette rows 2 to 6.
  static final List<Integer> COLORS =
      List.of(
          0x183020, 0x286038, 0x388838, 0x68B848, 0xA8E068, 0x905828, 0x583820, //
          0x402818, 0x886038, 0xB89058, 0xD8B878, 0xF0D8A0, 0x408038, 0xA87038, //
          0x283858, 0x3860B8, 0x4880D8, 0x80B8F0, 0xE0F0F8, 0x886038, 0x408038, //
          0x302028, 0x903030, 0xC84838, 0xE88058, 0xF0E0C0, 0x805030, 0x88C8F0, //
          0x303040, 0x707888, 0xA8B0B8, 0xF8F8F8, 0xFF0000, 0xF8D838, 0x388838);

  private Art() {}

  static Canvas grass() {
    return new Canvas(1, 1, LEAVES).figure(3, 4, "4.4", ".4.").figure(11, 11, "3.3", ".3.");
  }

  static Canvas tallGrass() {
    var grass = new Canvas(1, 1, LEAVES);
    for (int tuft = 0; tuft < 4; tuft++) {
      grass.figure(
          tuft % 2 * 8,
          tuft / 2 * 8 + tuft % 2,
          "...4....",
          "4..4..4.",
          "34.34.3.",
          "33.3333.",
          ".333332.",
          ".22222..");
    }
    return grass;
  }

  static Canvas flowers() {
    return new Canvas(1, 1, GARDEN)
        .figure(1, 1, ".555.", "55655", ".555.", "7.7..", ".77..")
        .figure(9, 9, ".444.", "44644", ".444.", "..7.7", "..77.");
  }

  static Canvas bush() {
    return new Canvas(1, 1, LEAVES)
        .ball(5, 9.5, 4, 4, 2, 3, 4)
        .ball(11, 9.5, 4, 4, 2, 3, 4)
        .ball(8, 6, 5, 4.6, 2, 3, 4, 5)
        .ball(8, 11, 4, 3.4, 2, 3, 4)
        .outlined();
  }

  static Canvas rock() {
    return new Canvas(1, 1, GARDEN)
        .ball(8, 8.5, 6.2, 5.2, 2, 2, 3, 3, 4)
        .figure(9, 7, "2..", ".2.", ".22")
        .outlined()
        .shadow(9, 13, 7, 2.6, 7);
  }

  static Canvas sign() {
    return new Canvas(1, 1, EARTH)
        .rectangle(7, 9, 2, 5, 2)
        .paint(
            2, 2, 12, 8, (x, y) -> y == 7 ? 2 : (y == 2 || y == 4) && x > 1 && x < 12 - y ? 7 : 4)
        .outlined()
        .shadow(9, 14.5, 4, 1.6, 6);
  }

  static Canvas fence() {
    return new Canvas(1, 1, EARTH)
        .paint(0, 6, 16, 6, (_, y) -> y % 4 == 0 ? 4 : y % 4 == 1 ? 7 : 0)
        .paint(6, 3, 4, 11, (x, y) -> y == 0 ? 5 : x < 2 ? 4 : 7)
        .outlined();
  }

  static Canvas tree() {
    var tree = new Canvas(3, 3, LEAVES);
    tree.paint(
        15,
        28,
        18,
        17,
        (x, y) ->
            Math.abs(x - 8.5) > 4 + Math.max(0, y - 11)
                ? 0
                : x > 10 || (x + y / 4) % 4 == 0 ? 7 : 6);
    tree.ball(24, 20, 20, 15, 2);
    double[][] clumps = {
      {12, 26},
      {36, 26},
      {24, 27},
      {9.5, 18},
      {38.5, 18},
      {15, 11},
      {33, 11},
      {24, 8.5},
      {18, 19},
      {30, 18}
    };
    for (double[] clump : clumps) {
      boolean low = clump[1] > 20 || clump[0] > 35;
      tree.ball(
          clump[0], clump[1], 8.4, 7.4, low ? new int[] {2, 2, 3, 4} : new int[] {2, 3, 4, 5});
    }
    return tree.outlined().shadow(25, 42, 17, 5.5, 3);
  }

  static Canvas house() {
    var house = new Canvas(5, 4, HOUSE);
    house.paint(5, 32, 70, 30, (x, y) -> x < 3 || x >= 67 || y < 5 || y >= 27 ? 6 : 5);
    for (int left : List.of(15, 55)) {
      house
          .rectangle(left - 1, 41, 12, 12, 6)
          .paint(left, 42, 10, 10, (x, y) -> x == 4 || x == 5 || y == 4 ? 6 : x + y == 2 ? 5 : 7);
    }
    house
        .rectangle(33, 41, 14, 21, 1)
        .paint(34, 42, 12, 20, (x, y) -> x == 9 && y == 10 ? 5 : x % 4 == 3 ? 1 : 6);
    house.paint(1, 3, 78, 31, (x, y) -> x < 8 - y || x >= 70 + y ? 0 : shingle(x + 1, y + 3));
    return house.rectangle(1, 34, 78, 1, 1).outlined();
  }

  private static int shingle(int x, int y) {
    if (y < 6) {
      return 4;
    }
    int across = (x + y / 4 % 2 * 4) % 8;
    return y % 4 == 3 || across == 0 ? 2 : y % 4 == 0 && across < 4 ? 4 : 3;
  }

  static Canvas path(Neighbours same) {
    return terrain(
        EARTH,
        same,
        (x, y, depth) -> depth < 1.5 ? 0 : depth < 2.5 ? 6 : depth < 3.7 ? 3 : speck(x, y));
  }

  private static int speck(int x, int y) {
    int at = 16 * y + x;
    return Set.of(53, 54, 171, 172).contains(at)
        ? 3
        : Set.of(37, 38, 107, 197).contains(at) ? 5 : 4;
  }

  static Canvas water(Neighbours same) {
    return terrain(
        WATER,
        same,
        (x, y, depth) ->
            depth < 1
                ? 0
                : depth < 2 ? 7 : depth < 4 ? 6 : depth < 5 ? 1 : depth < 6.5 ? 4 : ripple(x, y));
  }

  private static int ripple(int x, int y) {
    int along = (x + y / 8 * 8) % 16;
    int crest = along == 2 || along == 6 ? 3 : 2;
    return along < 2 || along > 6 ? 3 : y % 8 == crest ? 4 : y % 8 == crest + 1 ? 2 : 3;
  }

  /// Whether the tile at (x, y) from this one, each from -1 to 1, is of the same terrain.
  interface Neighbours {
    boolean at(int x, int y);
  }

  private interface Shading {
    int color(int x, int y, double depth);
  }

  /// One tile of a terrain, shaded by how far each pixel is from its rounded edge.
  private static Canvas terrain(int paletteRow, Neighbours same, Shading shading) {
    return new Canvas(1, 1, paletteRow)
        .paint(
            0,
            0,
            16,
            16,
            (x, y) -> {
              int sideX = x < 8 ? -1 : 1;
              int sideY = y < 8 ? -1 : 1;
              double u = 8 - Math.abs(x - 7.5);
              double v = 8 - Math.abs(y - 7.5);
              double depth;
              if (same.at(sideX, 0) && same.at(0, sideY)) {
                depth = same.at(sideX, sideY) ? 8 : Math.sqrt(u * u + v * v);
              } else if (same.at(sideX, 0) || same.at(0, sideY)) {
                depth = same.at(sideX, 0) ? v : u;
              } else {
                depth = 8 - Math.sqrt((8 - u) * (8 - u) + (8 - v) * (8 - v));
              }
              return shading.color(x, y, depth);
            });
  }
}
