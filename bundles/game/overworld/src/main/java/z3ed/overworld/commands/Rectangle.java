package z3ed.overworld.commands;

import java.util.function.IntBinaryOperator;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Position;
import z3ed.overworld.TileMap;

/// A rectangle of tiles, which may lie across several maps.
record Rectangle(Position corner, int width, int height) {
  /// In place of a tile: leave the one that is there.
  static final int KEEP = 0xFFFF;

  Position at(int x, int y) {
    return Position.from(corner.map(), corner.x() + x, corner.y() + y);
  }

  Grid read(Rom rom) {
    return Grid.of(width, height, (x, y) -> at(x, y).tile(rom));
  }

  /// Asks `tileAt` for each (x, y) within the rectangle.
  void paint(Transaction tx, IntBinaryOperator tileAt) {
    int side = TileMap.SIDE;
    for (int top = -corner.y(); top < height; top += side) {
      for (int left = -corner.x(); left < width; left += side) {
        paint(tx, TileMap.key(at(left, top).map()), left, top, tileAt);
      }
    }
  }

  /// Paints one map, whose top left is at (`left`, `top`) from the corner.
  private void paint(
      Transaction tx, Key<TileMap> key, int left, int top, IntBinaryOperator tileAt) {
    Grid old = tx.get(key).tiles();
    IntBinaryOperator painted =
        (x, y) -> {
          boolean inside = left + x >= 0 && left + x < width && top + y >= 0 && top + y < height;
          int tile = inside ? tileAt.applyAsInt(left + x, top + y) : KEEP;
          return tile == KEEP ? old.get(x, y) : tile;
        };
    tx.put(key, new TileMap(Grid.of(TileMap.SIDE, TileMap.SIDE, painted)));
  }
}
