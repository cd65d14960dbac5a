package z3ed.dungeon.shape;

import java.util.Set;

/// The objects 0x000 to 0x0BF, whose size `s` is a length.
final class Runs {
  /// The corners that a pit's rim runs into without drawing its own.
  private static final Set<Integer> RIM_CORNERS = Set.of(0x1DB, 0x1A6, 0x1DD, 0x1FC);

  private static final int RAIL_ACROSS = 0x0E2;
  private static final int RAIL_DOWN = 0x0E3;

  private Runs() {}

  static void draw(Pen pen, int id, int s) {
    if ((id >= 0x09 && id <= 0x20) || (id >= 0xA0 && id <= 0xAC)) {
      diagonal(pen, id, s);
    } else if (id >= 0x60 && id < 0xA0) {
      downward(pen, id, s);
    } else {
      rightward(pen, id, s);
    }
  }

  private static void rightward(Pen pen, int id, int s) {
    switch (id) {
      case 0x00, 0xB8, 0xB9 -> pen.across(s == 0 ? 32 : s, 2).columns(2, 2, 0);
      case 0x01, 0x02, 0xB6, 0xB7 -> pen.across(s == 0 ? 26 : s, 2).columns(2, 4, 0);
      case 0x03, 0x04 -> pen.onBoth().across(s + 1, 2).columns(2, 4, 0);
      case 0x05, 0x06, 0x39, 0x3D -> pen.across(s + 1, 6).columns(2, 4, 0);
      case 0x07, 0x08, 0x53, 0xBC, 0xBD -> pen.across(s + 1, 2).columns(2, 2, 0);
      case 0x21, 0x48, 0x4C -> stretched(pen, 3, 1, 1, 2 * s + 2);
      case 0x22 -> capped(pen, pen.character() == RAIL_ACROSS, s + 2);
      case 0x5F -> capped(pen, pen.character() == RAIL_ACROSS, s + 21);
      case 0x23,
          0x24,
          0x25,
          0x26,
          0x27,
          0x28,
          0x29,
          0x2A,
          0x2B,
          0x2C,
          0x2D,
          0x2E,
          0x3F,
          0x40,
          0x41,
          0x42,
          0x43,
          0x44,
          0x45,
          0x46,
          0xB3,
          0xB4 ->
          capped(pen, RIM_CORNERS.contains(pen.character()), s + 1);
      case 0x2F -> railedWallAcross(pen, pen.at(0, 1), s + 10);
      case 0x30 -> railedWallAcross(pen.at(0, 1), pen, s + 10);
      case 0x33, 0xB2, 0xBA -> pen.across(s + 1, 4).columns(4, 4, 0);
      case 0x34 -> pen.fill(s + 4, 1, 0);
      case 0x36, 0x37 -> pen.across(s + 1, 6).columns(4, 4, 0);
      case 0x38 -> pen.from(0x0E26).across(s + 1, 4).columns(2, 3, 0);
      case 0x3A, 0x3B -> pen.across(s + 1, 8).columns(4, 3, 0);
      case 0x3C -> {
        Pen chairs = pen.from(0x08CA).across(s + 1, 4);
        chairs.columns(2, 2, 0);
        chairs.at(0, 6).columns(2, 2, 4);
      }
      case 0x3E, 0x4B -> pen.across(s + 1, 14).columns(2, 2, 0);
      case 0x47 -> stretched(pen, 5, 1, 1, 2 * s + 2);
      case 0x49, 0x4A -> pen.across(s + 1, 4).rows(4, 2, 0);
      case 0x4D, 0x4E, 0x4F -> stretched(pen, 4, 1, 2, s + 1);
      case 0x50 -> pen.fill(s + 2, 1, 0);
      case 0x51, 0x52, 0x5B, 0x5C -> stretched(pen, 3, 2, 2, s);
      case 0x55, 0x56 -> pen.across(s + 1, 12).rows(4, 2, 0);
      case 0x5D -> stretched(pen, 3, 2, 1, s + 2);
      case 0x5E, 0xBB -> pen.across(s + 1, 4).columns(2, 2, 0);
      case 0xB0, 0xB1 -> pen.fill(s + 8, 1, 0);
      case 0xB5 -> pen.from(0x0B16).across(s + 1, 2).columns(2, 4, 0);
      default -> {}
    }
  }

  private static void downward(Pen pen, int id, int s) {
    switch (id) {
      case 0x60, 0x92, 0x93 -> pen.down(s == 0 ? 32 : s, 2).columns(2, 2, 0);
      case 0x61, 0x62, 0x90, 0x91 -> pen.down(s == 0 ? 26 : s, 2).rows(4, 2, 0);
      case 0x63, 0x64 -> pen.onBoth().down(s + 1, 2).rows(4, 2, 0);
      case 0x65, 0x66 -> pen.down(s + 1, 6).rows(4, 2, 0);
      case 0x67, 0x68, 0x7D, 0x95, 0x96 -> pen.down(s + 1, 2).columns(2, 2, 0);
      case 0x69 -> railingDown(pen, s + 2);
      case 0x8A -> railingDown(pen, s + 21);
      case 0x6A, 0x6B, 0x79, 0x7A, 0x8D, 0x8E -> pen.fill(1, s + 1, 0);
      case 0x6C -> railedWallDown(pen, pen.at(1, 0), s + 10);
      case 0x6D -> railedWallDown(pen.at(1, 0), pen, s + 10);
      case 0x70, 0x94 -> pen.down(s + 1, 4).columns(4, 4, 0);
      case 0x71 -> pen.fill(1, s + 4, 0);
      case 0x73, 0x74 -> pen.down(s + 1, 6).columns(4, 4, 0);
      case 0x75, 0x87 -> pen.down(s + 1, 6).columns(2, 4, 0);
      case 0x76, 0x77 -> pen.down(s + 1, 8).columns(3, 4, 0);
      case 0x78, 0x7B -> pen.down(s + 1, 14).columns(2, 2, 0);
      case 0x7C -> pen.fill(1, s + 2, 0);
      case 0x7F, 0x80 -> pen.down(s + 1, 12).columns(2, 4, 0);
      case 0x81, 0x82, 0x83, 0x84 -> pen.down(s + 1, 6).columns(3, 4, 0);
      case 0x85, 0x86 -> {
        pen.rows(3, 2, 0);
        pen.at(0, 2).down(s, 2).rows(3, 2, 6);
        pen.at(0, 2 * s + 2).rows(3, 2, 12);
      }
      case 0x88 -> {
        pen.columns(2, 2, 0);
        pen.at(0, 2).down(s + 1, 1).rows(2, 1, 4);
        pen.at(0, s + 3).columns(2, 3, 6);
      }
      case 0x89 -> pen.down(s + 1, 4).columns(2, 2, 0);
      case 0x8B, 0x8C -> pen.fill(1, s + 8, 0);
      case 0x8F -> {
        pen.rows(2, 1, 0);
        pen.at(0, 1).down(2 * s + 4, 1).rows(2, 1, 2);
      }
      default -> {}
    }
  }

  /// Walls and triangles, which come in fours: north-west, south-west, north-east, south-east.
  private static void diagonal(Pen pen, int id, int s) {
    if (id <= 0x20) {
      int corner = (id - 0x09) % 4;
      int slope = corner == 0 || corner == 3 ? -1 : 1;
      Pen wall = id >= 0x15 ? pen.onBoth() : pen;
      for (int i = 0; i < s + 6; i++) {
        wall.at(i, slope * i).columns(1, 5, 0);
      }
    } else if (id == 0xA4) {
      pit(pen, s + 4);
    } else {
      int side = s + 4;
      for (int i = 0; i < side; i++) {
        switch ((id - (id < 0xA4 ? 0xA0 : 0xA5)) % 4) {
          case 0 -> pen.at(0, i).fill(side - i, 1, 0);
          case 1 -> pen.at(0, i).fill(i + 1, 1, 0);
          case 2 -> pen.at(i, i).fill(side - i, 1, 0);
          default -> pen.at(i, -i).fill(side - i, 1, 0);
        }
      }
    }
  }

  private static void pit(Pen pen, int side) {
    pen.fill(side, side, 0);
    capped(pen.from(0x063C), false, side - 2);
    capped(pen.from(0x0642).at(0, side - 1), false, side - 2);
    pen.from(0x0648).at(0, 1).fill(1, side - 2, 0);
    pen.from(0x0648).at(side - 1, 1).fill(1, side - 2, 1);
  }

  /// Two ends, each `end` wide, with `count` copies of a piece `middle` wide between them.
  static void stretched(Pen pen, int height, int end, int middle, int count) {
    pen.columns(end, height, 0);
    pen.at(end, 0).across(count, middle).columns(middle, height, end * height);
    pen.at(end + count * middle, 0).columns(end, height, (end + middle) * height);
  }

  /// One row with an end on each side, but none on the left where it `joins` another.
  private static void capped(Pen pen, boolean joins, int length) {
    pen.fill(joins ? 0 : 1, 1, 0);
    pen.at(1, 0).fill(length, 1, 1);
    pen.at(length + 1, 0).fill(1, 1, 2);
  }

  private static void railingDown(Pen pen, int length) {
    pen.fill(1, pen.character() == RAIL_DOWN ? 0 : 1, 0);
    pen.at(0, 1).fill(1, length, 1);
    pen.at(0, length + 1).fill(1, 1, 2);
  }

  private static void railedWallAcross(Pen rail, Pen wall, int length) {
    int start = rail.character() == RAIL_ACROSS ? 0 : 2;
    wall.fill(start + length + 2, 1, 0);
    rail.rows(start, 1, 1);
    rail.at(start, 0).fill(length, 1, 3);
    rail.at(start + length, 0).rows(2, 1, 4);
  }

  private static void railedWallDown(Pen rail, Pen wall, int length) {
    int start = rail.character() == RAIL_DOWN ? 0 : 2;
    wall.fill(1, start + length + 2, 0);
    rail.columns(1, start, 1);
    rail.at(0, start).fill(1, length, 3);
    rail.at(0, start + length).columns(1, 2, 4);
  }
}
