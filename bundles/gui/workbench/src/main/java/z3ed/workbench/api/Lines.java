package z3ed.workbench.api;

import java.awt.Component;
import java.awt.Graphics;
import java.awt.Insets;
import javax.swing.BorderFactory;
import javax.swing.UIManager;
import javax.swing.border.Border;

/// A hairline on one side of a component, in the colour of the theme at the time.
public record Lines(int top, int left, int bottom, int right) implements Border {
  public static Lines below() {
    return new Lines(0, 0, 1, 0);
  }

  public static Lines above() {
    return new Lines(1, 0, 0, 0);
  }

  /// With that much room inside it.
  public Border padded(int above, int before, int below, int after) {
    return BorderFactory.createCompoundBorder(
        this, BorderFactory.createEmptyBorder(above, before, below, after));
  }

  @Override
  public void paintBorder(Component c, Graphics g, int x, int y, int width, int height) {
    BorderFactory.createMatteBorder(
            top, left, bottom, right, UIManager.getColor("Separator.foreground"))
        .paintBorder(c, g, x, y, width, height);
  }

  @Override
  public Insets getBorderInsets(Component c) {
    return new Insets(top, left, bottom, right);
  }

  @Override
  public boolean isBorderOpaque() {
    return false;
  }
}
