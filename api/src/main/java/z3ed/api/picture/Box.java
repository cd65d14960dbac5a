package z3ed.api.picture;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.rom.Grid;

/// A rectangle of pixels.
public record Box(int x, int y, int width, int height) {
  /// A square of `side` pixels for each cell in which two grids of one shape differ.
  public static List<Box> differingCells(Grid before, Grid after, int side) {
    var boxes = new ArrayList<Box>();
    for (int y = 0; y < before.height(); y++) {
      for (int x = 0; x < before.width(); x++) {
        if (before.get(x, y) != after.get(x, y)) {
          boxes.add(new Box(x * side, y * side, side, side));
        }
      }
    }
    return boxes;
  }

  public boolean contains(int atX, int atY) {
    return atX >= x && atX < x + width && atY >= y && atY < y + height;
  }

  /// The part that lies in `frame`, which may be empty.
  public Box within(Box frame) {
    int left = Math.clamp(x, frame.x, frame.x + frame.width);
    int top = Math.clamp(y, frame.y, frame.y + frame.height);
    return new Box(
        left,
        top,
        Math.clamp(x + width, left, frame.x + frame.width) - left,
        Math.clamp(y + height, top, frame.y + frame.height) - top);
  }

  /// From cells of `side` pixels to pixels.
  public Box times(int side) {
    return new Box(x * side, y * side, width * side, height * side);
  }

  public Box grown(int by) {
    return new Box(x - by, y - by, width + 2 * by, height + 2 * by);
  }

  public Box moved(int right, int down) {
    return new Box(x + right, y + down, width, height);
  }
}
