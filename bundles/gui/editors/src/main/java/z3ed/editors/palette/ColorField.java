package z3ed.editors.palette;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.GradientPaint;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import z3ed.palette.SnesColor;
import z3ed.workbench.api.Widgets;

/// Saturation across and brightness up, over a strip of hues.
@SuppressWarnings("serial") // Nothing serialises a widget.
final class ColorField extends JComponent {
  private static final int FIELD = 150;
  private static final int STRIP = 16;
  private static final int GAP = 8;

  /// Finer than the colour, which has no hue when it is grey.
  private final float[] hsb = new float[3];

  /// `tried` hears of each colour that a drag passes, and `chosen` of the one that it ends on.
  ColorField(Consumer<SnesColor> tried, Consumer<SnesColor> chosen) {
    Widgets.named("canvas:ColorField", this);
    setPreferredSize(new Dimension(100, FIELD + GAP + STRIP));
    setMinimumSize(getPreferredSize());
    var mouse =
        new MouseAdapter() {
          private boolean onStrip;

          @Override
          public void mousePressed(MouseEvent event) {
            onStrip = event.getY() > FIELD + GAP / 2;
            follow(event, tried);
          }

          @Override
          public void mouseDragged(MouseEvent event) {
            follow(event, tried);
          }

          @Override
          public void mouseReleased(MouseEvent event) {
            follow(event, chosen);
          }

          private void follow(MouseEvent event, Consumer<SnesColor> listener) {
            if (SwingUtilities.isLeftMouseButton(event)) {
              hsb[onStrip ? 0 : 1] = Math.clamp(event.getX() / (getWidth() - 1f), 0, 1);
              hsb[2] = onStrip ? hsb[2] : 1 - Math.clamp(event.getY() / (FIELD - 1f), 0, 1);
              repaint();
              listener.accept(color());
            }
          }
        };
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
  }

  private SnesColor color() {
    return SnesColor.ofRgb(Color.HSBtoRGB(hsb[0], hsb[1], hsb[2]));
  }

  void show(SnesColor color) {
    if (!color.looksLike(color())) {
      float hue = hsb[0];
      var rgb = new Color(color.rgb());
      Color.RGBtoHSB(rgb.getRed(), rgb.getGreen(), rgb.getBlue(), hsb);
      hsb[0] = hsb[1] == 0 ? hue : hsb[0];
      repaint();
    }
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    var g = (Graphics2D) graphics.create();
    int width = getWidth();
    g.setPaint(new GradientPaint(0, 0, Color.WHITE, width, 0, Color.getHSBColor(hsb[0], 1, 1)));
    g.fillRect(0, 0, width, FIELD);
    g.setPaint(new GradientPaint(0, 0, new Color(0, true), 0, FIELD, Color.BLACK));
    g.fillRect(0, 0, width, FIELD);
    for (int x = 0; x < width; x++) {
      g.setColor(Color.getHSBColor(x / (width - 1f), 1, 1));
      g.fillRect(x, FIELD + GAP, 1, STRIP);
    }
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    ring(g, hsb[1] * (width - 1), (1 - hsb[2]) * (FIELD - 1));
    ring(g, hsb[0] * (width - 1), FIELD + GAP + STRIP / 2f);
    g.dispose();
  }

  private static void ring(Graphics2D g, float x, float y) {
    var ring = new Ellipse2D.Float(x - 5, y - 5, 10, 10);
    g.setColor(Color.BLACK);
    g.setStroke(new BasicStroke(3));
    g.draw(ring);
    g.setColor(Color.WHITE);
    g.setStroke(new BasicStroke(1.5f));
    g.draw(ring);
  }
}
