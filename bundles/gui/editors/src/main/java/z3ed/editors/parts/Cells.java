package z3ed.editors.parts;

import java.awt.Point;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// The pixels or tiles that a drawing tool reaches.
public final class Cells {
  private Cells() {}

  /// With both ends, and no gap however far the mouse has jumped.
  public static Stream<Point> line(Point from, Point to) {
    int steps = Math.max(1, Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
    return IntStream.rangeClosed(0, steps)
        .mapToObj(i ->
            new Point(
                from.x + Math.round((to.x - from.x) * (float) i / steps),
                from.y + Math.round((to.y - from.y) * (float) i / steps)));
  }

  /// Those that are `alike`, and joined to `start` by their sides.
  public static Set<Point> flood(Point start, Predicate<Point> alike) {
    var found = new HashSet<Point>();
    var open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      Point at = open.pop();
      if (alike.test(at) && found.add(at)) {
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
