package z3ed.demo;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Transaction;
import z3ed.graphics.Sheet;
import z3ed.overworld.Tile16;

/// Cuts drawings into the game's units: tiles of 8 x 8 pixels in sheets, and tile16s made of those.
final class Tileset {
  /// The slots whose sheets the game loads with their colours as they are.
  private static final List<Integer> SLOTS = List.of(1, 2, 6);

  private final List<Grid> tiles = new ArrayList<>();
  private final Map<Tile16, Integer> tile16s = new LinkedHashMap<>();

  /// The default names leave this run alone.
  private int nextId = 0x400;

  /// Adds a drawing of one tile16 under the number that the game has for such a thing.
  int add(int id, Canvas canvas) {
    tile16s.put(cut(canvas, 0, 0), id);
    return id;
  }

  /// Adds a drawing, and returns its tile16s.
  Grid add(Canvas canvas) {
    return Grid.of(
        canvas.width / 16,
        canvas.height / 16,
        (x, y) -> tile16s.computeIfAbsent(cut(canvas, 16 * x, 16 * y), _ -> nextId++));
  }

  private Tile16 cut(Canvas canvas, int left, int top) {
    return new Tile16(
        word(canvas, left, top),
        word(canvas, left + 8, top),
        word(canvas, left, top + 8),
        word(canvas, left + 8, top + 8));
  }

  private int word(Canvas canvas, int left, int top) {
    Grid tile = Grid.of(8, 8, (x, y) -> canvas.get(left + x, top + y));
    if (!tiles.contains(tile)) {
      tiles.add(tile);
    }
    int index = tiles.indexOf(tile);
    return (canvas.paletteRow << 10) | (64 * SLOTS.get(index / 64) + index % 64);
  }

  void writeTo(Transaction tx) {
    tile16s.forEach((tile16, id) -> tx.put(Tile16.key(id), tile16));
    for (int sheet = 0; sheet < SLOTS.size(); sheet++) {
      int first = 64 * sheet;
      IntBinaryOperator pixel =
          (x, y) -> {
            int index = first + y / 8 * 16 + x / 8;
            return index < tiles.size() ? tiles.get(index).get(x % 8, y % 8) : 0;
          };
      tx.put(Sheet.key(SLOTS.get(sheet)), new Sheet(Grid.of(Sheet.WIDTH, 32, pixel)));
    }
  }
}
