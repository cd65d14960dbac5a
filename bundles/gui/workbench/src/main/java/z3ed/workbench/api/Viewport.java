package z3ed.workbench.api;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;

/// A picture made of the game's pixels, to pan and zoom. The wheel scrolls, sideways with Shift,
/// and zooms with Ctrl; the middle button drags. Points of the *content* are in its own pixels.
/// Content that is smaller than the view lies in its middle.
@ConsumerType
@SuppressWarnings({"serial", "this-escape"}) // As any widget.
public abstract class Viewport extends JComponent {
  /// An error's bar takes less height than this, and the content should not jump when one comes.
  private static final int BAR = 80;

  private final double leastZoom;
  private final double mostZoom;
  private final JScrollBar across = new JScrollBar(JScrollBar.HORIZONTAL);
  private final JScrollBar down = new JScrollBar(JScrollBar.VERTICAL);
  private final List<Runnable> listeners = new ArrayList<>();
  private Dimension content = new Dimension(1, 1);
  private double zoom;
  private int steadyHeight;
  private @Nullable Rectangle sought;

  /// Its id is `canvas:name`.
  protected Viewport(String name, double zoom, double leastZoom, double mostZoom) {
    this.zoom = zoom;
    this.leastZoom = leastZoom;
    this.mostZoom = mostZoom;
    Widgets.named("canvas:" + name, this);
    setOpaque(true);
    setFocusable(true);
    for (JScrollBar bar : List.of(across, down)) {
      bar.setUnitIncrement(32);
      bar.addAdjustmentListener(_ -> moved());
    }
    var mouse = new Mouse();
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
    addMouseWheelListener(mouse);
  }

  /// Draws the part of the content that is `visible`, in the content's pixels.
  protected abstract void paintContent(Graphics2D g, Rectangle visible);

  /// Whether the left button drags the picture too.
  protected boolean pansWithLeftButton() {
    return false;
  }

  /// Whether short content stays at the top, as a list does.
  protected boolean hangsFromTop() {
    return false;
  }

  /// Runs when its size has changed by more than a bar that comes and goes.
  protected void resized() {}

  /// It, with its scroll bars.
  public final JComponent framed() {
    var frame = new JPanel(new BorderLayout());
    frame.add(this);
    frame.add(across, BorderLayout.SOUTH);
    frame.add(down, BorderLayout.EAST);
    frame.setMinimumSize(new Dimension(48, 48));
    return frame;
  }

  public final void setContentSize(int width, int height) {
    content = new Dimension(width, height);
    scrollTo(across.getValue(), down.getValue());
  }

  public final Dimension contentSize() {
    return new Dimension(content);
  }

  @Override
  public void setBounds(int x, int y, int width, int height) {
    boolean resized = width != getWidth() || Math.abs(height - steadyHeight) > BAR;
    super.setBounds(x, y, width, height);
    steadyHeight = resized ? height : steadyHeight;
    scrollTo(across.getValue(), down.getValue());
    if (resized && width > 0) {
      resized();
    }
    if (sought != null) {
      bringIntoView(sought);
    }
  }

  /// `listener` runs after each pan, zoom and change of size.
  public final void onMove(Runnable listener) {
    listeners.add(listener);
  }

  public final double zoom() {
    return zoom;
  }

  /// Zooms about the middle.
  public final void setZoom(double wanted) {
    zoomAt(wanted, new Point(getWidth() / 2, getHeight() / 2));
  }

  private void zoomAt(double wanted, Point fixed) {
    double ratio = Math.clamp(wanted, leastZoom, mostZoom) / zoom;
    Point from = corner();
    zoom = Math.clamp(wanted, leastZoom, mostZoom);
    scrollTo(
        (int) Math.round((from.x + fixed.x) * ratio - fixed.x),
        (int) Math.round((from.y + fixed.y) * ratio - fixed.y));
  }

  /// Where the view's top left lies in the zoomed content: before it, if there is room to spare.
  private Point corner() {
    int width = (int) (content.width * zoom);
    int height = (int) (content.height * zoom);
    int above = hangsFromTop() ? 0 : Math.min((steadyHeight - height) / 2, getHeight() - height);
    return new Point(
        across.getValue() - Math.max(0, (getWidth() - width) / 2),
        down.getValue() - Math.max(0, above));
  }

  /// Centres `place` unless its middle is on screen. Before the first layout, it waits for that.
  public final void bringIntoView(Rectangle place) {
    var middle = new Point((int) place.getCenterX(), (int) place.getCenterY());
    sought = getWidth() > 0 && getHeight() > 0 ? null : new Rectangle(place);
    if (sought == null && !visible().contains(middle)) {
      centerOn(middle);
    }
  }

  public final void centerOn(Point point) {
    scrollTo((int) (point.x * zoom) - getWidth() / 2, (int) (point.y * zoom) - getHeight() / 2);
  }

  /// Puts a point of the content at the top left, as nearly as it can be.
  public final void setCorner(Point point) {
    scrollTo((int) Math.ceil(point.x * zoom), (int) Math.ceil(point.y * zoom));
  }

  /// The point of the content under a point of this component. It may lie outside the content.
  public final Point toContent(Point point) {
    Point corner = corner();
    return new Point(
        (int) Math.floor((corner.x + point.x) / zoom),
        (int) Math.floor((corner.y + point.y) / zoom));
  }

  /// The point of this component at the middle of a point of the content. It may be out of view.
  public final Point fromContent(Point point) {
    Point corner = corner();
    return new Point(
        (int) ((point.x + 0.5) * zoom) - corner.x, (int) ((point.y + 0.5) * zoom) - corner.y);
  }

  /// The part of the content that is on screen.
  public final Rectangle visible() {
    var seen = new Rectangle(toContent(new Point()));
    Point last = toContent(new Point(getWidth() - 1, getHeight() - 1));
    seen.add(last.x + 1, last.y + 1);
    return seen.intersection(new Rectangle(content));
  }

  private void scrollTo(int x, int y) {
    fit(across, x, getWidth(), content.width);
    fit(down, y, getHeight(), content.height);
    moved();
  }

  private void fit(JScrollBar bar, int value, int shown, int size) {
    int whole = Math.max(shown, (int) (size * zoom));
    bar.setValues(Math.clamp(value, 0, whole - Math.max(0, shown)), Math.max(0, shown), 0, whole);
    bar.setBlockIncrement(shown);
  }

  private void moved() {
    repaint();
    listeners.forEach(Runnable::run);
  }

  @Override
  protected final void paintComponent(Graphics graphics) {
    var g = (Graphics2D) graphics.create();
    g.setColor(UIManager.getColor("Viewport.backdrop"));
    g.fillRect(0, 0, getWidth(), getHeight());
    Point corner = corner();
    g.translate(-corner.x, -corner.y);
    g.scale(zoom, zoom);
    paintContent(g, visible());
    g.dispose();
  }

  private final class Mouse extends MouseAdapter {
    private @Nullable Point grip;

    @Override
    public void mousePressed(MouseEvent event) {
      requestFocusInWindow();
      if (SwingUtilities.isMiddleMouseButton(event)
          || (SwingUtilities.isLeftMouseButton(event) && pansWithLeftButton())) {
        grip = new Point(across.getValue() + event.getX(), down.getValue() + event.getY());
      }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      if (grip != null) {
        scrollTo(grip.x - event.getX(), grip.y - event.getY());
      }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      grip = null;
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
      double turn = event.getPreciseWheelRotation();
      int step = (int) Math.round(64 * turn);
      if (event.isControlDown() || event.isMetaDown()) {
        zoomAt(zoom * Math.pow(2, -turn / 4), event.getPoint());
      } else if (event.isShiftDown()) {
        scrollTo(across.getValue() + step, down.getValue());
      } else {
        scrollTo(across.getValue(), down.getValue() + step);
      }
    }
  }
}
