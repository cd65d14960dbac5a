package z3ed.harness.input;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.*;
import javax.swing.plaf.basic.BasicSliderUI;
import z3ed.api.UserError;
import z3ed.harness.widgets.Widget;
import z3ed.workbench.api.Viewport;

/// Brings the points of one gesture into view, and tells where on the widget each then lies. On a
/// [Viewport] they are pixels of its content, and elsewhere they count from the widget's corner.
final class Aim implements AutoCloseable {
  private final Widget widget;
  private final List<Point> points;
  private final double zoom;

  /// Where they all lay at the start, if they were in view together. A drag may pan the view.
  private List<Point> fixed = List.of();

  /// Throws [UserError] if the first is not on the widget.
  Aim(Widget widget, List<Point> points) {
    this.widget = widget;
    this.points = points;
    JComponent part = widget.component();
    Point first = points.getFirst();
    Rectangle whole = requireOn(widget, first);
    zoom = part instanceof Viewport view ? view.zoom() : 1;
    if (part instanceof Viewport view) {
      // Zoomed out, a pixel of the screen covers several, and the pointer cannot tell them apart.
      if (!points.stream().allMatch(point -> view.toContent(exactly(view, point)).equals(point))) {
        view.setZoom(Math.max(1, zoom));
      }
      var span = new Rectangle(first.x, first.y, 1, 1);
      points.stream()
          .filter(whole::contains)
          .forEach(point -> span.add(new Rectangle(point.x, point.y, 1, 1)));
      if (!view.visible().contains(span)) {
        view.centerOn(new Point((int) span.getCenterX(), (int) span.getCenterY()));
      }
      if (view.visible().contains(span)) {
        fixed = points.stream().map(point -> exactly(view, point)).toList();
      }
    }
  }

  /// Gives all of `widget`, or throws [UserError] if `point` is not on it.
  static Rectangle requireOn(Widget widget, Point point) {
    var whole =
        new Rectangle(
            widget.component() instanceof Viewport view
                ? view.contentSize()
                : widget.area().getSize());
    if (!whole.contains(point)) {
      throw new UserError(
          "(%d, %d) is outside '%s', which is %d by %d"
              .formatted(point.x, point.y, widget.name(), whole.width, whole.height));
    }
    return whole;
  }

  /// The middle of what can be seen of `widget`.
  static Point middle(Widget widget) {
    Rectangle seen =
        widget.component() instanceof Viewport view
            ? view.visible()
            : new Rectangle(widget.area().getSize());
    return new Point(seen.x + seen.width / 2, seen.y + seen.height / 2);
  }

  /// Where the middle of a slider's thumb is at `value`, reckoned from its first and last step.
  static Point thumbAt(JSlider slider, int value) {
    var look = (BasicSliderUI) slider.getUI();
    boolean across = slider.getOrientation() == SwingConstants.HORIZONTAL;
    List<Integer> values =
        IntStream.range(0, across ? slider.getWidth() : slider.getHeight())
            .mapToObj(at -> across ? look.valueForXPosition(at) : look.valueForYPosition(at))
            .toList();
    int first = values.lastIndexOf(values.getFirst());
    int steps = Math.abs(values.getLast() - values.getFirst());
    double step = (values.indexOf(values.getLast()) - 1.0 - first) / Math.max(1, steps - 1);
    int at = (int) Math.round(first + 0.5 + (Math.abs(value - values.getFirst()) - 0.5) * step);
    return across ? new Point(at, slider.getHeight() / 2) : new Point(slider.getWidth() / 2, at);
  }

  Point at(int index) {
    if (!fixed.isEmpty()) {
      return fixed.get(index);
    }
    JComponent part = widget.component();
    var point = new Point(points.get(index));
    if (part instanceof Viewport view) {
      if (!view.visible().contains(point)) {
        view.centerOn(point);
      }
      return exactly(view, point);
    }
    Rectangle area = widget.area();
    point.translate(area.x, area.y);
    if (!part.getVisibleRect().contains(point) && (index == 0 || part.getAutoscrolls())) {
      // Past its edge, a list or text would scroll by the real pointer's place on the screen.
      point.move(
          Math.clamp(point.x, 0, part.getWidth() - 1),
          Math.clamp(point.y, 0, part.getHeight() - 1));
      if (part.getParent() instanceof JComponent parent) {
        parent.scrollRectToVisible(
            new Rectangle(part.getX() + point.x - 12, part.getY() + point.y - 12, 24, 24));
      }
      if (!part.getVisibleRect().contains(point)) {
        throw new UserError(
            "'%s' is not visible: the window has no room for it".formatted(widget.name()));
      }
    }
    return point;
  }

  /// Between whole zooms, rounding may land on the pixel before.
  private static Point exactly(Viewport view, Point content) {
    Point near = view.fromContent(content);
    Point back = view.toContent(near);
    near.translate(Integer.signum(content.x - back.x), Integer.signum(content.y - back.y));
    return near;
  }

  @Override
  public void close() {
    if (widget.component() instanceof Viewport view && view.zoom() != zoom) {
      view.setZoom(zoom);
    }
  }
}
