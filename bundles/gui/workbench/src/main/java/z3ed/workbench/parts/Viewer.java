package z3ed.workbench.parts;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;
import z3ed.workbench.api.Viewport;

/// A picture that is only looked at.
@SuppressWarnings("serial") // Nothing serialises a widget.
public final class Viewer extends Viewport {
  private @Nullable BufferedImage image;
  private @Nullable Rectangle mark;

  /// Its id is `canvas:name`.
  public Viewer(String name) {
    super(name, 1, 0.125, 16);
    setToolTipText("Drag to pan. Ctrl and the wheel zoom.");
  }

  /// The `outlined` part stands out. The content's size stays as it was set.
  public void show(BufferedImage next, @Nullable Rectangle outlined) {
    image = next;
    mark = outlined;
    repaint();
  }

  /// Zooms to no more than `most`. A whole number keeps the game's pixels even.
  public void zoomToFit(double most) {
    setZoom(most >= 1 ? Math.min(3, Math.floor(most)) : most);
  }

  @Override
  protected boolean pansWithLeftButton() {
    return true;
  }

  @Override
  protected void paintContent(Graphics2D g, Rectangle visible) {
    if (zoom() < 1) {
      g.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    }
    g.drawImage(image, 0, 0, null);
    if (mark != null) {
      g.setColor(Color.WHITE);
      g.setStroke(new BasicStroke((float) (2 / zoom())));
      g.draw(mark);
    }
  }
}
