package z3ed.workbench.window;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;

/// A Z made of tiles.
public record Logo(int size) implements Icon {
  private static final List<String> ROWS = List.of("#####", "   ##", " ### ", "##   ", "#####");

  static BufferedImage image() {
    var logo = new Logo(126);
    var image = new BufferedImage(logo.size, logo.size, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = image.createGraphics();
    logo.paintIcon(null, g, 0, 0);
    g.dispose();
    return image;
  }

  @Override
  public void paintIcon(@Nullable Component owner, Graphics graphics, int x, int y) {
    var g = (Graphics2D) graphics.create(x, y, size, size);
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.scale(size / 7.0, size / 7.0);
    g.setColor(new Color(0x1F6F4A));
    g.fill(new RoundRectangle2D.Double(0, 0, 7, 7, 2, 2));
    g.setColor(new Color(0xF8D878));
    for (int row = 0; row < ROWS.size(); row++) {
      for (int at = 0; (at = ROWS.get(row).indexOf('#', at) + 1) > 0; ) {
        g.fill(new Rectangle2D.Double(at + 0.06, row + 1.06, 0.88, 0.88));
      }
    }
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
