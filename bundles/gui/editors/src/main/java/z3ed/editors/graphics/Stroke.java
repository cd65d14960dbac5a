package z3ed.editors.graphics;

import java.awt.Point;
import java.util.Set;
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
}
