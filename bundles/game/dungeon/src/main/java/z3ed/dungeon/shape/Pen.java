package z3ed.dungeon.shape;

import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;

/// Copies tile data onto [Layers]. A pen never changes: the methods that return one give another,
/// and the rest draw. `first` counts words from where the pen is in the tile data.
public final class Pen {
  private final Layers layers;
  private int x;
  private int y;
  private int offset;
  private boolean upper = true;
  private boolean lower;
  private int set;
  private int toggled;
  private Copies across = Copies.ONE;
  private Copies down = Copies.ONE;

  private record Copies(int count, int step) {
    static final Copies ONE = new Copies(1, 0);
  }

  Pen(Layers layers) {
    this.layers = layers;
  }

  private Pen with(Consumer<Pen> change) {
    var pen = new Pen(layers);
    pen.x = x;
    pen.y = y;
    pen.offset = offset;
    pen.upper = upper;
    pen.lower = lower;
    pen.set = set;
    pen.toggled = toggled;
    pen.across = across;
    pen.down = down;
    change.accept(pen);
    return pen;
  }

  /// Moved by some tiles.
  public Pen at(int right, int below) {
    return with(pen -> {
      pen.x += right;
      pen.y += below;
    });
  }

  /// Back at the room's top left.
  Pen home() {
    return at(-x, -y);
  }

  /// On another byte offset into the tile data.
  public Pen from(int bytes) {
    return with(pen -> pen.offset = bytes);
  }

  public Pen onLower(boolean lowerLayer) {
    return with(pen -> {
      pen.lower = lowerLayer;
      pen.upper = !lowerLayer;
    });
  }

  Pen onBoth() {
    return with(pen -> {
      pen.lower = true;
      pen.upper = true;
    });
  }

  /// Sets the horizontal flip of each word.
  Pen mirrored() {
    return with(pen -> pen.set = Layers.FLIP_X);
  }

  /// Toggles it instead.
  Pen flipped() {
    return with(pen -> pen.toggled = Layers.FLIP_X);
  }

  /// Draws each block `count` times, `step` tiles apart.
  Pen across(int count, int step) {
    return with(pen -> pen.across = new Copies(count, step));
  }

  Pen down(int count, int step) {
    return with(pen -> pen.down = new Copies(count, step));
  }

  /// The character that is under the pen already.
  int character() {
    return layers.word(lower, x, y) & Layers.CHARACTER;
  }

  /// A block whose words go column by column.
  void columns(int width, int height, int first) {
    block(width, height, (column, row) -> first + column * height + row);
  }

  /// A block whose words go row by row.
  void rows(int width, int height, int first) {
    block(width, height, (column, row) -> first + row * width + column);
  }

  /// A block of one word.
  void fill(int width, int height, int first) {
    block(width, height, (_, _) -> first);
  }

  /// A block whose word at each (column, row) is the one that `which` says.
  void block(int width, int height, IntBinaryOperator which) {
    for (int copy = 0; copy < across.count * down.count; copy++) {
      int left = x + copy % across.count * across.step;
      int top = y + copy / across.count * down.step;
      for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
          int word = layers.tileData(offset + 2 * which.applyAsInt(column, row));
          put(left + column, top + row, (word | set) ^ toggled);
        }
      }
    }
  }

  private void put(int atX, int atY, int word) {
    if (upper) {
      layers.put(false, atX, atY, word);
    }
    if (lower) {
      layers.put(true, atX, atY, word);
    }
  }
}
