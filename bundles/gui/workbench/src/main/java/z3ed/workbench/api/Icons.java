package z3ed.workbench.api;

import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.UIManager;

/// Line icons, which are sharp at any scale and take the colour of their component's text.
public final class Icons {
  private static final int GRID = 16;

  private Icons() {}

  public static Icon of(String strokes) {
    return of(strokes, 18);
  }

  /// The `strokes` lie on a grid of 16, parted by `;`. Each is points such as `2,2 14,2 8,14`,
  /// closed by a last word `z`, or a circle: `o 8,8 3`.
  public static Icon of(String strokes, int size) {
    var path = new Path2D.Double();
    for (String stroke : strokes.split(";", 0)) {
      double[] n =
          Stream.of(stroke.replaceAll("[oz]", "").strip().split("[ ,]+"))
              .mapToDouble(Double::parseDouble)
              .toArray();
      if (stroke.contains("o")) {
        path.append(new Ellipse2D.Double(n[0] - n[2], n[1] - n[2], 2 * n[2], 2 * n[2]), false);
        continue;
      }
      path.moveTo(n[0], n[1]);
      for (int i = 2; i < n.length; i += 2) {
        path.lineTo(n[i], n[i + 1]);
      }
      if (stroke.contains("z")) {
        path.closePath();
      }
    }
    return new Drawn(path, size);
  }

  private record Drawn(Path2D path, int size) implements Icon {
    @Override
    public void paintIcon(Component c, Graphics graphics, int x, int y) {
      var g = (Graphics2D) graphics.create();
      g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
      g.setColor(
          c.isEnabled() ? c.getForeground() : UIManager.getColor("Label.disabledForeground"));
      g.translate(x, y);
      g.scale((double) size / GRID, (double) size / GRID);
      g.setStroke(new BasicStroke(1.2f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
      g.draw(path);
      g.dispose();
    }

    @Override
    public int getIconWidth() {
      return size;
    }

    @Override
    public int getIconHeight() {
      return size;
    }
  }
}
