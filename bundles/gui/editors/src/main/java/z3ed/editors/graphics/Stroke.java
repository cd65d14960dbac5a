package z3ed.editors.graphics;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.rom.Grid;
import z3ed.graphics.picture.Drawing;

/// Pixels of one drawing that are to get one value. It says nothing of the others, so it can be
/// laid over whatever has changed meanwhile.
record Stroke(Drawing drawing, Set<Point> points, int value) {
  Stroke {
    points = Set.copyOf(points);
  }

  Grid over(Grid pixels) {
    var cells = new char[pixels.width() * pixels.height()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = (char) pixels.get(i % pixels.width(), i / pixels.width());
    }
    points.forEach(point -> cells[point.y * pixels.width() + point.x] = (char) value);
    return Grid.copyOf(pixels.width(), cells);
  }

  /// With no gap, however far the mouse has jumped.
  static Stream<Point> line(Point from, Point to) {
    int steps = Math.max(1, Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
    return IntStream.rangeClosed(0, steps)
        .mapToObj(i ->
            new Point(
                from.x + Math.round((to.x - from.x) * (float) i / steps),
                from.y + Math.round((to.y - from.y) * (float) i / steps)));
  }

  /// The pixels within `bounds` that are joined to `start` by their sides and have its value.
  static Set<Point> flood(Grid pixels, Point start, Rectangle bounds) {
    int value = pixels.get(start.x, start.y);
    var found = new HashSet<Point>();
    var open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      Point at = open.pop();
      if (bounds.contains(at) && pixels.get(at.x, at.y) == value && found.add(at)) {
        open.addAll(
            List.of(
                new Point(at.x - 1, at.y),
                new Point(at.x + 1, at.y),
                new Point(at.x, at.y - 1),
                new Point(at.x, at.y + 1)));
      }
    }
    return found;
  }
}
