package z3ed.editors.parts;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;
import z3ed.api.picture.Picture;
import z3ed.workbench.api.Viewport;

/// A picture to pan and zoom, and no more.
@SuppressWarnings("serial") // Nothing serialises a widget.
public final class PictureView extends Viewport {
  private @Nullable BufferedImage image;

  public PictureView(String name, double zoom) {
    super(name, zoom, 0.5, 8);
  }

  public void setPicture(@Nullable Picture picture) {
    image = picture == null ? null : picture.image();
    setContentSize(image == null ? 1 : image.getWidth(), image == null ? 1 : image.getHeight());
  }

  @Override
  protected boolean pansWithLeftButton() {
    return true;
  }

  @Override
  protected boolean hangsFromTop() {
    return true;
  }

  @Override
  protected void paintContent(Graphics2D g, Rectangle visible) {
    g.drawImage(image, 0, 0, null);
  }
}
