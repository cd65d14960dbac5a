package z3ed.editors.overworld;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import z3ed.editors.parts.Arrows;
import z3ed.editors.parts.Markers;
import z3ed.workbench.api.Viewport;

/// A picture of tiles in rows, to pick from with a click or a drag.
@SuppressWarnings("serial") // Nothing serialises a widget.
final class TileSheet extends Viewport {
  private final int side;
  private final Consumer<Rectangle> picked;
  private IntFunction<String> tips = _ -> "";
  private @Nullable BufferedImage image;
  private @Nullable Rectangle marked;

  private @Nullable Point anchor;
  private @Nullable Point hover;

  /// Its tiles are `side` pixels wide. `picked` hears of a rectangle of them.
  TileSheet(String name, int side, double zoom, Consumer<Rectangle> picked) {
    super(name, zoom, Math.min(1, zoom), Math.max(4, zoom));
    this.side = side;
    this.picked = picked;

    var mouse = new Mouse();
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
    Arrows.bind(this, "", this::step);
  }

  /// `tips` describes the tile of each number.
  void show(@Nullable BufferedImage picture, IntFunction<String> newTips) {
    image = picture;
    tips = newTips;
    if (picture != null) {
      setContentSize(picture.getWidth(), picture.getHeight());
    }
    repaint();
  }

  /// Frames those tiles, and brings them into view if they are others than before.
  void mark(@Nullable Rectangle tiles) {
    if (!Objects.equals(tiles, marked)) {
      marked = tiles;
      if (tiles != null) {
        scrollTo(tiles);
      }
      repaint();
    }
  }

  void scrollTo(Rectangle tiles) {
    bringIntoView(pixels(tiles));
  }

  /// Frames the tile of that number, or none if it is negative.
  void mark(int tile) {
    mark(tile < 0 ? null : new Rectangle(tile % columns(), tile / columns(), 1, 1));
  }

  /// The number of the tile at the top left of `tiles`.
  int number(Rectangle tiles) {
    return columns() * tiles.y + tiles.x;
  }

  private int columns() {
    return Math.max(1, contentSize().width / side);
  }

  private Rectangle pixels(Rectangle tiles) {
    return new Rectangle(side * tiles.x, side * tiles.y, side * tiles.width, side * tiles.height);
  }

  private void step(int right, int down) {
    if (marked != null) {
      var next = new Rectangle(marked.x + right, marked.y + down, 1, 1);
      if (new Rectangle(contentSize()).contains(pixels(next))) {
        picked.accept(next);
      }
    }
  }

  @Override
  protected boolean hangsFromTop() {
    return true;
  }

  @Override
  protected void paintContent(Graphics2D g, Rectangle visible) {
    if (image == null) {
      return;
    }
    g.drawImage(image, 0, 0, null);
    var markers = new Markers(g, this);
    if (anchor != null && hover != null) {
      markers.selection(pixels(Tiles.between(anchor, hover)));
      return;
    } else if (marked != null) {
      markers.selection(pixels(marked));
    }
    if (hover != null) {
      Rectangle tile = Tiles.between(hover, hover);
      markers.outline(pixels(tile), Color.WHITE);
      String tip = tips.apply(number(tile));
      if (!tip.isEmpty()) {
        markers.label(pixels(tile), tip);
      }
    }
  }

  private final class Mouse extends MouseAdapter {
    @Override
    public void mouseMoved(MouseEvent event) {
      Point at = toContent(event.getPoint());
      if (image != null && visible().contains(at)) {
        hover = new Point(at.x / side, at.y / side);
      } else if (anchor == null) {
        hover = null;
      }
      repaint();
    }

    @Override
    public void mouseExited(MouseEvent event) {
      hover = anchor == null ? null : hover;
      repaint();
    }

    @Override
    public void mousePressed(MouseEvent event) {
      anchor = null;
      mouseMoved(event);
      anchor = SwingUtilities.isMiddleMouseButton(event) ? null : hover;
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      mouseMoved(event);
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      mouseMoved(event);
      if (anchor != null && hover != null) {
        picked.accept(Tiles.between(anchor, hover));
      }
      anchor = null;
    }
  }
}
