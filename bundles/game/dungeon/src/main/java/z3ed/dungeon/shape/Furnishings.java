package z3ed.dungeon.shape;

/// The objects 0x100 to 0x13F and 0xF80 to 0xFFF, which have no size.
final class Furnishings {
  private Furnishings() {}

  static void draw(Pen pen, int id) {
    switch (id) {
      case 0x100,
          0x101,
          0x102,
          0x103,
          0x104,
          0x105,
          0x106,
          0x107,
          0x11C,
          0x124,
          0x125,
          0x129,
          0x132,
          0xF9D,
          0xFB3,
          0xFC8,
          0xFE6,
          0xFEB,
          0xFFA ->
          pen.columns(4, 4, 0);
      case 0x108, 0x109, 0x10A, 0x10B, 0x10C, 0x10D, 0x10E, 0x10F, 0x130, 0x131, 0xF9B, 0xF9C ->
          pen.onBoth().columns(4, 4, 0);
      case 0x110, 0x111, 0x112, 0x113 -> pen.onBoth().columns(3, 4, 0);
      case 0x114, 0x115, 0x116, 0x117 -> pen.onBoth().columns(4, 3, 0);
      case 0x11D, 0x121, 0x126 -> pen.columns(2, 3, 0);
      case 0x122, 0x128 -> pen.rows(4, 5, 0);
      case 0x123, 0x13D, 0xF94, 0xFB2, 0xFCE, 0xFE7, 0xFE8, 0xFEC, 0xFED, 0xFF9 ->
          pen.columns(4, 3, 0);
      case 0x12A, 0xFDA -> pen.rows(4, 2, 0);
      case 0x12C, 0x13E, 0xFB6, 0xFB7, 0xFCD, 0xFDD -> pen.columns(6, 3, 0);
      case 0x12D -> pen.from(0x1088).columns(4, 4, 0);
      case 0x12E, 0x12F -> pen.from(0x10A8).columns(4, 4, 0);
      case 0x133 -> pen.from(0x10C8).columns(4, 4, 0);
      case 0x135 -> pen.from(0x1108).rows(4, 2, 0);
      case 0x136 -> pen.from(0x1108).onBoth().rows(4, 2, 0);
      case 0x137 -> pen.columns(10, 4, 0);
      case 0x138, 0x139, 0x13A, 0x13B -> pen.from(0x1148 + 24 * (id - 0x138)).columns(4, 3, 0);
      case 0x13C -> SetPieces.sanctuaryWall(pen);
      case 0x13F -> pen.columns(8, 7, 0);
      case 0xF80 -> pen.rows(4, 3, 0);
      case 0xF81 -> pen.from(0x162C).rows(4, 5, 0);
      case 0xF82 -> pen.rows(4, 7, 0);
      case 0xF83, 0xF84, 0xF85, 0xF86, 0xF87, 0xF88, 0xF89, 0xF8A, 0xF8B, 0xF8C, 0xF8E, 0xF8F ->
          pen.fill(1, 1, 0);
      case 0xF8D, 0xF97 -> SetPieces.cellBars(pen.from(0x1488));
      case 0xF92 -> pen.from(0x1DD6).across(3, 2).down(3, 3).columns(1, 2, 0);
      case 0xF95 -> pen.from(0x1DFA).rows(10, 8, 0);
      case 0xF98 -> pen.from(0x1494).columns(2, 2, 0);
      case 0xF99 -> pen.from(0x149C).columns(2, 2, 0);
      case 0xF9E, 0xF9F, 0xFA0, 0xFA1 -> pen.onLower(false).columns(4, 4, 0);
      case 0xFA6, 0xFA7 -> lowerStairs(pen, 0);
      case 0xFA8, 0xFA9 -> lowerStairs(pen, 3);
      case 0xFAA -> SetPieces.lampCones(pen.home().onLower(true));
      case 0xFAC -> quarters(pen.from(0x0E62), 2);
      case 0xFAD -> SetPieces.altar(pen.from(0x1B4A).onLower(false));
      case 0xFAE -> SetPieces.chamberWalls(pen.onLower(false));
      case 0xFB1 -> pen.from(0x14AC).columns(4, 3, 0);
      case 0xFB4, 0xFB5, 0xFB8, 0xFB9 -> pen.rows(3, 2, 0);
      case 0xFBA, 0xFBB -> halves(pen, 4);
      case 0xFBC, 0xFBD, 0xFDC -> pen.columns(6, 4, 0);
      case 0xFC7 -> quarters(pen.from(0x0220), 2);
      case 0xFCB, 0xFF6, 0xFF7 -> pen.columns(8, 3, 0);
      case 0xFCC -> pen.from(0x1F92).rows(6, 8, 0);
      case 0xFD4 -> SetPieces.booth(pen.from(0x202E).onLower(false));
      case 0xFD5, 0xFDB -> pen.block(3, 5, (x, y) -> x + (y == 0 ? 0 : y == 4 ? 6 : 3));
      case 0xFE0, 0xFE1 -> halves(pen, 3);
      case 0xFE2 -> {
        pen.from(0x20F6).onLower(true).columns(22, 11, 0);
        pen.from(0x22DA).onLower(true).at(9, 11).rows(3, 2, 0);
      }
      case 0xFE9, 0xFEA, 0xFEE, 0xFEF -> pen.columns(3, 4, 0);
      case 0xFF0 -> {
        pen.columns(4, 4, 0);
        pen.from(0x2376).at(0, 2).columns(4, 4, 0);
        pen.from(0x2396).at(0, 6).columns(4, 4, 0);
      }
      case 0xFF1, 0xFF4 -> quarters(pen, 4);
      case 0xFF2 -> pen.rows(10, 8, 0);
      case 0xFF3 -> Shapes.floor(pen, 14);
      case 0xFF8 -> {
        pen.columns(4, 4, 0);
        pen.at(-2, 4).across(2, 4).columns(4, 4, 16);
      }
      case 0xFFB -> pen.across(5, 4).down(4, 2).rows(4, 2, 0);
      case 0xFFF -> {}
      default -> pen.columns(2, 2, 0);
    }
  }

  /// One row is on the upper layer too, so that the player passes under it.
  private static void lowerStairs(Pen pen, int row) {
    pen.onLower(true).columns(4, 4, 0);
    pen.onLower(false).at(0, row).block(4, 1, (x, _) -> 4 * x + row);
  }

  private static void halves(Pen pen, int width) {
    pen.columns(width, 3, 0);
    pen.at(0, 3).columns(width, 3, 3 * width);
  }

  private static void quarters(Pen pen, int side) {
    for (int i = 0; i < 4; i++) {
      pen.at(i % 2 * side, i / 2 * side).columns(side, side, i * side * side);
    }
  }
}
