package z3ed.demo;

import static z3ed.demo.Masonry.FIRE;
import static z3ed.demo.Masonry.IRON;
import static z3ed.demo.Masonry.SHADOW;
import static z3ed.demo.Masonry.STONE;
import static z3ed.demo.Masonry.WATER;
import static z3ed.demo.Masonry.WOOD;

/// The things that stand in the demo's rooms.
final class Props {
  private Props() {}

  static Skin pot(int row) {
    return Skin.of(
        new Canvas(1, 1, row)
            .ball(8, 9, 6.2, 5.6, 2, 3, 3, 4)
            .ball(8, 4.5, 4.6, 3, 4)
            .ball(8, 4.5, 3, 1.6, 1)
            .outlined()
            .shadow(9, 13, 7, 3, SHADOW));
  }

  static Skin stake() {
    return Skin.of(
        new Canvas(1, 1, WOOD)
            .ball(8, 11, 4.4, 3, 2)
            .paint(4, 5, 8, 6, (x, _) -> x < 5 ? 3 : 2)
            .ball(8, 5, 4.4, 3, 4, 5)
            .outlined());
  }

  /// `width` by `height` pixels.
  static Skin chest(int width, int height, boolean open) {
    int lid = height * 3 / 8;
    var chest =
        new Canvas(width / 16, width / 16, WOOD)
            .paint(
                1,
                1,
                width - 2,
                height - 3,
                (x, y) -> {
                  int fromSide = Math.min(x, width - 3 - x);
                  if (fromSide + y == 0) {
                    return 0;
                  }
                  if (y == lid || (open && y > 0 && y < lid && fromSide > 0)) {
                    return 1;
                  }
                  boolean band = fromSide < width / 8 || y == height - 4 || y == lid - 1;
                  return band ? (y < lid ? 5 : 4) : y > lid || y % 4 == 3 ? 2 : 3;
                })
            .outlined()
            .paint(1, height - 1, width - 1, 1, (_, _) -> SHADOW);
    return Skin.of(
        open ? chest : chest.figure(width / 2 - 2, lid - 1, "5555", "5115", "4114", "4444"));
  }

  /// A door's leaf, or a lock that stands alone.
  static Skin lock(int row) {
    return Skin.of(
        new Canvas(1, 1, row)
            .paint(0, 0, 16, 16, (x, y) -> y == 15 ? 1 : x % 4 == 3 || y == 0 ? 2 : 3)
            .ball(8, 8, 4.6, 5.2, 4, 5)
            .figure(6, 5, ".11.", "1111", "1111", ".11.", ".11.", ".11."));
  }

  static Skin bars() {
    return (x, y, _, _) -> 8 * IRON + (y % 8 == 4 ? 3 : x % 4 == 1 ? 4 : x % 4 == 2 ? 3 : 1);
  }

  static Skin pushBlock() {
    Skin block = Masonry.blocks(IRON);
    return (x, y, width, height) ->
        Math.abs(2 * x - 15) + Math.abs(2 * y - 15) == 8
            ? 8 * IRON + (y < 8 ? 2 : 5)
            : block.pixel(x, y, width, height);
  }

  static Skin torch(boolean lit) {
    var bowl =
        new Canvas(1, 1, lit ? FIRE : IRON)
            .ball(8, 10, 6.4, 4.8, 2, 2, 3)
            .ball(8, 8, 6.4, 3.6, 3, 4)
            .ball(8, 8, 4.6, 2.2, 1);
    if (lit) {
      bowl.figure(
          4,
          1,
          "....4...",
          "...44...",
          ".4.454..",
          ".44554.4",
          "44555444",
          "45555554",
          "45555554",
          ".455554.",
          "..4444..");
    }
    return Skin.of(bowl.outlined().shadow(9, 13, 7, 3, SHADOW));
  }

  static Skin brazier() {
    return Skin.of(
        new Canvas(2, 2, FIRE)
            .ball(16, 20, 13, 10, 2, 2, 3)
            .ball(16, 17, 13, 8, 3, 4)
            .ball(16, 17, 10, 5.5, 1)
            .ball(11.5, 14, 3.5, 6, 4)
            .ball(20.5, 13, 3.5, 7, 4)
            .ball(16, 12, 4.5, 10, 4)
            .ball(16, 16, 4, 5.5, 5)
            .outlined()
            .shadow(18, 26, 14, 6, SHADOW));
  }

  static Skin pillar() {
    return Skin.of(
        new Canvas(1, 2, STONE)
            .paint(1, 24, 14, 6, (_, y) -> y < 3 ? 4 : 3)
            .paint(3, 7, 10, 19, (x, y) -> y < 2 ? 2 : "4545443432".charAt(x) - '0')
            .paint(1, 1, 14, 6, (_, y) -> y < 4 ? 5 : 3)
            .outlined()
            .paint(1, 31, 15, 1, (_, _) -> SHADOW));
  }

  /// A pillar with a fire on it.
  static Skin standingTorch() {
    Skin fire = torch(true);
    Skin pillar = pillar();
    return (x, y, width, height) -> (y % 32 < 16 ? fire : pillar).pixel(x, y, width, height);
  }

  /// An owl on a plinth, 24 pixels high.
  static Skin statue() {
    return Skin.of(
        new Canvas(1, 2, IRON)
            .paint(1, 17, 14, 6, (_, y) -> y < 3 ? 4 : 2)
            .ball(8, 13, 5.4, 6, 2, 3, 4)
            .ball(8, 6.5, 5.4, 4.4, 3, 4, 4)
            .figure(
                3,
                1,
                "4........3",
                "44......33",
                "..........",
                ".555..555.",
                ".515..515.",
                ".55522555.",
                "....22....")
            .outlined());
  }

  /// A round plate in the floor.
  static Skin plate(int row) {
    return Skin.of(
        new Canvas(1, 1, row).ball(8, 8, 6, 6, 2, 3).ball(8, 8, 4, 4, 3, 4, 5).outlined());
  }

  static Skin gems() {
    return (x, y, _, _) -> {
      int across = Math.abs(2 * (x % 8) - 7);
      int edge = Math.max(across, across + Math.abs(2 * (y % 16) - 15) - 7);
      return 8 * WATER + (edge > 7 ? Masonry.GROUND : edge == 7 ? 1 : x % 8 < 4 ? 5 : 4);
    };
  }
}
