package z3ed.editors.overworld;

import java.awt.Component;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import javax.swing.Icon;

/// A picture that is scaled to fit a square.
record Thumbnail(BufferedImage image, int side) implements Icon {
  @Override
  public void paintIcon(Component c, Graphics g, int x, int y) {
    int longest = Math.max(image.getWidth(), image.getHeight());
    int width = side * image.getWidth() / longest;
    int height = side * image.getHeight() / longest;
    g.drawImage(image, x + (side - width) / 2, y + (side - height) / 2, width, height, null);
  }

  @Override
  public int getIconWidth() {
    return side;
  }

  @Override
  public int getIconHeight() {
    return side;
  }
}
