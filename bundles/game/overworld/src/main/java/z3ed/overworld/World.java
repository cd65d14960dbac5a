package z3ed.overworld;

import java.util.List;
import java.util.stream.IntStream;

/// A sheet of maps, eight to a row.
public enum World {
  LIGHT(0x00, 8),
  DARK(0x40, 8),
  /// Special areas and background layers.
  SPECIAL(0x80, 4);

  public static final int COLUMNS = 8;

  private final int firstMap;
  private final int rows;

  World(int firstMap, int rows) {
    this.firstMap = firstMap;
    this.rows = rows;
  }

  public static World of(int map) {
    return map < 0x40 ? LIGHT : map < 0x80 ? DARK : SPECIAL;
  }

  public int firstMap() {
    return firstMap;
  }

  public int rows() {
    return rows;
  }

  public List<Integer> maps() {
    return IntStream.range(firstMap, firstMap + rows * COLUMNS).boxed().toList();
  }

  public static int column(int map) {
    return map % COLUMNS;
  }

  public static int row(int map) {
    return map % 0x40 / COLUMNS;
  }
}
