package z3ed.api.rom;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// An immutable rectangle of 16-bit cells, such as tiles or pixels. It is merged cell by cell.
public final class Grid {
  private final int width;
  private final int height;
  private final char[] cells;

  private Grid(int width, int height, char[] cells) {
    this.width = width;
    this.height = height;
    this.cells = cells;
  }

  /// Asks `cellAt` for each (x, y), row by row.
  public static Grid of(int width, int height, IntBinaryOperator cellAt) {
    var cells = new char[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        cells[y * width + x] = cell(cellAt.applyAsInt(x, y));
      }
    }
    return new Grid(width, height, cells);
  }

  /// Copies `cells`, which go row by row. A decoder fills an array far faster than it answers
  /// calls.
  public static Grid copyOf(int width, char[] cells) {
    if (cells.length % width != 0) {
      throw new IllegalArgumentException("the last row is not whole");
    }
    return new Grid(width, cells.length / width, cells.clone());
  }

  private static char cell(int value) {
    if (value >>> 16 != 0) {
      throw new IllegalArgumentException(value + " does not fit in a cell");
    }
    return (char) value;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public int get(int x, int y) {
    return cells[index(x, y)];
  }

  public Grid with(int x, int y, int value) {
    char[] copy = cells.clone();
    copy[index(x, y)] = cell(value);
    return new Grid(width, height, copy);
  }

  /// Row by row.
  public IntStream cells() {
    return IntStream.range(0, cells.length).map(i -> cells[i]);
  }

  /// Hears of each cell that holds `value`, row by row.
  public void find(int value, CellListener found) {
    for (int i = 0; i < cells.length; i++) {
      if (cells[i] == value) {
        found.at(i % width, i / width);
      }
    }
  }

  @FunctionalInterface
  public interface CellListener {
    void at(int x, int y);
  }

  /// The largest cell, or 0.
  public int max() {
    int max = 0;
    for (char cell : cells) {
      max = Math.max(max, cell);
    }
    return max;
  }

  public boolean sameShape(Grid other) {
    return width == other.width && height == other.height;
  }

  private int index(int x, int y) {
    return Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid that && sameShape(that) && Arrays.equals(cells, that.cells);
  }

  @Override
  public int hashCode() {
    return 31 * width + Arrays.hashCode(cells);
  }

  @Override
  public String toString() {
    return width + "x" + height + " grid";
  }
}
