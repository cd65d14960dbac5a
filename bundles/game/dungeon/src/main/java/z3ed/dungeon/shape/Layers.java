package z3ed.dungeon.shape;

import java.util.Optional;
import java.util.function.IntUnaryOperator;
import z3ed.api.picture.Box;
import z3ed.dungeon.Room;

/// A room's two maps of tile words, `vhopppcc cccccccc`, as they lie in the console's memory: the
/// upper and then the lower. Like the game it clips nothing, so what passes the right edge goes on
/// in the next row, and what passes the foot of the upper layer lands on the lower.
public final class Layers {
  private static final int SIDE = Room.SIDE;
  public static final int FLIP_X = 0x4000;
  public static final int FLIP_Y = 0x8000;
  public static final int CHARACTER = 0x3FF;

  private static final int AREA = SIDE * SIDE;

  private final IntUnaryOperator tileData;
  private final char[] words = new char[2 * AREA];
  private final boolean[] drawn = new boolean[2 * AREA];
  private int left = Integer.MAX_VALUE;
  private int top = Integer.MAX_VALUE;
  private int right = Integer.MIN_VALUE;
  private int bottom = Integer.MIN_VALUE;

  /// `tileData` gives the word at a byte offset into the tile data.
  public Layers(IntUnaryOperator tileData) {
    this.tileData = tileData;
  }

  /// A pen at the top left of the upper layer, on the start of the tile data.
  public Pen pen() {
    return new Pen(this);
  }

  public int word(boolean lower, int x, int y) {
    int index = index(lower, x, y);
    return index >= 0 && index < words.length ? words[index] : 0;
  }

  /// Whether a pen has been at this place, on either layer.
  public boolean isDrawn(int x, int y) {
    return isDrawn(false, x, y) || isDrawn(true, x, y);
  }

  public boolean isDrawn(boolean lower, int x, int y) {
    return drawn[index(lower, x, y)];
  }

  /// The rectangle of tiles around all that was drawn, before any of it wrapped.
  public Optional<Box> extent() {
    return left > right
        ? Optional.empty()
        : Optional.of(new Box(left, top, right - left + 1, bottom - top + 1));
  }

  int tileData(int offset) {
    return tileData.applyAsInt(offset);
  }

  void put(boolean lower, int x, int y, int word) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
    int index = index(lower, x, y);
    if (index >= 0 && index < words.length) {
      words[index] = (char) word;
      drawn[index] = true;
    }
  }

  private static int index(boolean lower, int x, int y) {
    return (lower ? AREA : 0) + SIDE * y + x;
  }
}
