package z3ed.dungeon.shape;

import java.util.List;

/// The large objects that the game has in one room or two.
final class SetPieces {
  private SetPieces() {}

  static void sanctuaryWall(Pen pen) {
    for (int left : List.of(0, 14)) {
      Pen wing = pen.onLower(false).at(left, 0);
      for (int pair = 0; pair < 5; pair++) {
        wing.at(2 * pair, 0).columns(1, 6, pair % 2 * 6);
        wing.at(2 * pair + 1, 0).mirrored().columns(1, 6, pair % 2 * 6);
      }
    }
    pen.at(10, 0).columns(4, 3, 12);
  }

  static void cellBars(Pen pen) {
    pen.fill(16, 1, 1);
    pen.fill(1, 1, 0);
    pen.mirrored().at(15, 0).fill(1, 1, 0);
    pen.at(1, 2).fill(1, 1, 3);
    pen.mirrored().at(14, 2).fill(1, 1, 3);
    for (Pen bars : List.of(pen.at(2, 1), pen.mirrored().at(9, 1))) {
      bars.fill(5, 1, 2);
      bars.at(0, 1).across(5, 1).columns(1, 2, 4);
    }
  }

  /// One for each way that the player can face, each in a quadrant of its own.
  static void lampCones(Pen pen) {
    List<Integer> cones = List.of(0x16DC, 0x17F6, 0x1914, 0x1A2A);
    for (int i = 0; i < cones.size(); i++) {
      pen.from(cones.get(i)).at(10 + i % 2 * 32, 10 + i / 2 * 32).rows(12, 12, 0);
    }
  }

  static void altar(Pen pen) {
    for (int x = 0; x < 7; x++) {
      int first = 14 * (x < 2 ? x : x - 1);
      pen.at(x, 0).columns(1, 14, first);
      (x == 0 ? pen.mirrored() : pen.flipped()).at(13 - x, 0).columns(1, 14, first);
    }
  }

  static void chamberWalls(Pen pen) {
    pen.from(0x1BF2).at(7, 4).across(3, 6).columns(6, 4, 0);
    for (int step = 0; step < 7; step++) {
      pen.from(0x1C22).at(2 + step, 10 - step).columns(1, 5, 0);
      pen.from(0x1C22).mirrored().at(29 - step, 10 - step).columns(1, 5, 0);
    }
    Pen sides = pen.from(0x1C2C).down(3, 6);
    sides.at(2, 11).rows(4, 6, 0);
    sides.mirrored().at(26, 11).block(4, 6, (x, y) -> 4 * y + 3 - x);
    pen.from(0x1C5C).at(12, 9).across(2, 6).rows(6, 2, 0);
    pen.from(0x1C74).at(7, 14).down(2, 6).rows(2, 6, 0);
    pen.from(0x1C8C).at(7, 9).columns(5, 5, 0);
  }

  static void booth(Pen pen) {
    pen.at(1, 0).fill(12, 2, 0);
    pen.at(1, 2).across(6, 2).fill(1, 1, 1);
    pen.mirrored().at(2, 2).across(6, 2).fill(1, 1, 1);
    for (int x = 0; x < 14; x++) {
      (x % 2 == 0 ? pen : pen.mirrored()).at(x, 3).columns(1, 3, x >= 4 && x < 10 ? 5 : 2);
    }
    for (Pen side : List.of(pen, pen.mirrored().at(13, 0))) {
      side.block(1, 3, (_, y) -> y < 2 ? 8 : 9);
    }
    pen.at(3, 10).columns(4, 4, 10);
    pen.flipped().at(7, 10).block(4, 4, (x, y) -> 22 - 4 * x + y);
  }
}
