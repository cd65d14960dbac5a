package z3ed.editors.graphics;

import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntSupplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.rom.Grid;
import z3ed.editors.parts.Cells;
import z3ed.editors.parts.Markers;
import z3ed.graphics.Sheet;
import z3ed.graphics.file.Colors;
import z3ed.graphics.picture.Drawing;
import z3ed.graphics.picture.Painter;
import z3ed.workbench.api.Viewport;
import z3ed.workbench.api.Widgets;

/// One sheet, to draw on.
@SuppressWarnings("serial") // Nothing serialises a widget.
final class Easel extends Viewport {
  private static final int TILE = 8;

  /// The zoom from which single pixels get lines too.
  private static final int CLOSE = 10;

  /// A drawing, as it is shown.
  record Subject(Drawing drawing, Grid pixels, Colors colors) {
    Rectangle bounds() {
      return new Rectangle(pixels.width(), pixels.height());
    }

    Subject with(Stroke stroke) {
      return stroke.drawing().equals(drawing)
          ? new Subject(drawing, stroke.over(pixels), colors)
          : this;
    }
  }

  /// Hears what the user does.
  interface Listener {
    void drew(Tool tool, Stroke stroke);

    void picked(int value);

    /// What is under the mouse, or else what is marked, or nothing.
    void pointed(String text);
  }

  private final Listener listener;
  private final IntSupplier ink;
  private @Nullable Subject subject;
  private @Nullable BufferedImage image;
  private Tool tool = Tool.PENCIL;
  private boolean grid = true;
  private @Nullable Point hover;
  private @Nullable Point marked;

  /// The drawing whose mark is to be scrolled to, once it shows.
  private @Nullable Drawing sought;

  /// The stroke that the pencil is making, and where that is now.
  private @Nullable Stroke wet;

  private Point tip = new Point();

  Easel(Listener listener, IntSupplier ink) {
    super("Graphics", 6, 1, 48);
    this.listener = listener;
    this.ink = ink;
    setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
    var mouse = new Mouse();
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
    Widgets.shortcut(
        this,
        "ESCAPE",
        () -> {
          wet = null;
          marked = null;
          point(hover);
          redraw();
        });
  }

  void setTool(Tool next) {
    tool = next;
  }

  void setGrid(boolean shown) {
    grid = shown;
    repaint();
  }

  void show(Subject next) {
    subject = next;
    setContentSize(next.pixels().width(), next.pixels().height());
    if (marked != null && next.drawing().equals(sought)) {
      sought = null;
      bringIntoView(new Rectangle(marked.x, marked.y, 1, 1));
    }
    point(hover);
    redraw();
  }

  /// Outlines a pixel until the next click, and brings it into view when `drawing` is next shown.
  void mark(Drawing drawing, @Nullable Point pixel) {
    marked = pixel;
    sought = drawing;
    repaint();
  }

  private void redraw() {
    if (subject != null) {
      Subject shown = wet == null ? subject : subject.with(wet);
      image = Painter.draw(shown.pixels(), shown.colors()).image();
    }
    repaint();
  }

  private void point(@Nullable Point at) {
    hover = at != null && subject != null && subject.bounds().contains(at) ? at : null;
    Point told = hover != null ? hover : marked;
    if (told != null && subject != null && subject.bounds().contains(told)) {
      int tile = told.y / TILE * (Sheet.WIDTH / TILE) + told.x / TILE;
      listener.pointed(
          "(%d, %d), tile %s, value %d"
              .formatted(
                  told.x, told.y, Numbers.hex(tile, 2), subject.pixels().get(told.x, told.y)));
    } else {
      listener.pointed("");
    }
    repaint();
  }

  private static Rectangle tileAt(Point pixel) {
    return new Rectangle(pixel.x / TILE * TILE, pixel.y / TILE * TILE, TILE, TILE);
  }

  @Override
  protected void paintContent(Graphics2D g, Rectangle visible) {
    g.drawImage(image, 0, 0, null);
    var markers = new Markers(g, this);
    if (grid && image != null) {
      if (zoom() >= CLOSE) {
        markers.grid(1, new Color(128, 128, 128, 60));
      }
      markers.grid(TILE, new Color(255, 255, 255, 80));
    }
    if (marked != null) {
      markers.selection(new Rectangle(marked.x, marked.y, 1, 1));
    }
    if (hover != null) {
      markers.outline(new Rectangle(hover.x, hover.y, 1, 1), Color.WHITE);
    }
  }

  private final class Mouse extends MouseAdapter {
    @Override
    public void mousePressed(MouseEvent event) {
      Point at = toContent(event.getPoint());
      if (subject == null
          || wet != null
          || !subject.bounds().contains(at)
          || SwingUtilities.isMiddleMouseButton(event)) {
        return;
      }
      marked = null;
      switch (SwingUtilities.isRightMouseButton(event) || event.isAltDown() ? Tool.PICKER : tool) {
        case PICKER -> listener.picked(subject.pixels().get(at.x, at.y));
        case PENCIL -> {
          wet = new Stroke(subject.drawing(), Set.of(at), ink.getAsInt());
          tip = at;
        }
        case FILL -> {
          Grid pixels = subject.pixels();
          int like = pixels.get(at.x, at.y);
          Rectangle bounds = event.isShiftDown() ? tileAt(at) : subject.bounds();
          Set<Point> area =
              Cells.flood(at, next -> bounds.contains(next) && pixels.get(next.x, next.y) == like);
          listener.drew(Tool.FILL, new Stroke(subject.drawing(), area, ink.getAsInt()));
        }
      }
      redraw();
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      if (wet != null && subject != null && subject.drawing().equals(wet.drawing())) {
        Point at = toContent(event.getPoint());
        var points = new HashSet<>(wet.points());
        Cells.line(tip, at).filter(subject.bounds()::contains).forEach(points::add);
        wet = new Stroke(wet.drawing(), points, wet.value());
        tip = at;
        redraw();
      }
      mouseMoved(event);
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      if (wet != null && SwingUtilities.isLeftMouseButton(event)) {
        Stroke done = wet;
        wet = null;
        listener.drew(Tool.PENCIL, done);
      }
      mouseMoved(event);
    }

    @Override
    public void mouseMoved(MouseEvent event) {
      point(toContent(event.getPoint()));
    }

    @Override
    public void mouseExited(MouseEvent event) {
      point(null);
    }
  }
}
