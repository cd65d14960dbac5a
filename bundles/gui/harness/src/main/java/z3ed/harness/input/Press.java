package z3ed.harness.input;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.util.*;
import javax.swing.*;
import org.jspecify.annotations.Nullable;
import z3ed.api.store.Json;
import z3ed.harness.widgets.*;
import z3ed.workbench.api.Viewport;

/// A person's hold on a mouse button, until it turns out to be a click or a drag.
final class Press {
  private final Widget widget;
  private final MouseEvent start;
  private final Rectangle area;
  private final int tabCount;
  private final List<Point> path = new ArrayList<>();

  /// The row that was last under the pointer, as it read before that had its effect.
  private Optional<String> item = Optional.empty();

  Press(Widget widget, MouseEvent start) {
    this.widget = widget;
    this.start = start;
    area = widget.area();
    tabCount = widget.component() instanceof JTabbedPane tabs ? tabs.getTabCount() : 0;
    moveTo(start);
  }

  /// What a press at a point of `source` operates. Borders, dividers and scroll bars only change
  /// what is in view, which a replay does not depend on.
  static Optional<Widget> widgetAt(Catalog catalog, JComponent source, Point at) {
    if (source instanceof JScrollBar || source.getParent() instanceof JScrollBar) {
      return Optional.empty();
    }
    Optional<Widget> named = catalog.around(source).filter(widget -> !widget.is("window"));
    return named
        .filter(widget -> !(widget.component() instanceof JTabbedPane))
        .or(() ->
            catalog.all().stream()
                .filter(tab ->
                    tab.tab() >= 0
                        && SwingUtilities.isDescendingFrom(source, tab.component())
                        && tab.area()
                            .contains(SwingUtilities.convertPoint(source, at, tab.component())))
                .findFirst());
  }

  static ObjectNode request(Widget widget) {
    return Json.object().put("target", widget.id());
  }

  /// Adds the keys that were down.
  static ObjectNode held(ObjectNode request, InputEvent event) {
    Keys.modifiers(event.getModifiersEx()).forEach(key -> request.withArray("modifiers").add(key));
    return request;
  }

  void moveTo(MouseEvent event) {
    Point at = within(event);
    Point point = widget.component() instanceof Viewport view ? view.toContent(at) : at;
    if (path.isEmpty() || !point.equals(path.getLast())) {
      path.add(point);
    }
    int row =
        switch (widget.component()) {
          case JList<?> list -> list.locationToIndex(at);
          case JTable table -> table.rowAtPoint(at);
          default -> -1;
        };
    if (row >= 0) {
      item = Optional.of(Contents.itemOf(widget.component(), row));
    }
  }

  private Point within(MouseEvent event) {
    return SwingUtilities.convertPoint(event.getComponent(), event.getPoint(), widget.component());
  }

  /// Whether it matters where on the widget it was.
  private boolean isPlaced() {
    return widget.is("canvas");
  }

  private boolean beganOnIt() {
    return !(widget.component() instanceof Viewport view)
        || new Rectangle(view.contentSize()).contains(path.getFirst());
  }

  boolean isDrag() {
    return isPlaced() && path.size() > 1 && beganOnIt();
  }

  /// Whether it makes a double click of the click `before`. A button just acts twice.
  boolean isSecondOf(@Nullable ObjectNode before) {
    return before != null
        && start.getClickCount() == 2
        && Button.of(start) == Button.LEFT
        && !(widget.component() instanceof AbstractButton || widget.component() instanceof JSlider)
        && before.path("target").asText().equals(widget.id());
  }

  ObjectNode drag() {
    ObjectNode request =
        begin()
            .put("from_x", path.getFirst().x)
            .put("from_y", path.getFirst().y)
            .put("to_x", path.getLast().x)
            .put("to_y", path.getLast().y);
    path.subList(1, path.size() - 1)
        .forEach(point -> request.withArray("via").addObject().put("x", point.x).put("y", point.y));
    return request;
  }

  /// Nothing, if it came to nothing, as when a button is let go elsewhere.
  Optional<ObjectNode> click(MouseEvent release) {
    if (!beganOnIt()
        || (widget.component() instanceof AbstractButton button
            && !button.contains(within(release)))) {
      return Optional.empty();
    }
    ObjectNode request = begin();
    if (widget.component() instanceof JSlider slider) {
      request.put("item", String.valueOf(slider.getValue()));
    } else if (item.isPresent()) {
      request.put("item", item.get());
      if (widget.component() instanceof JTable table && table.columnAtPoint(path.getFirst()) > 0) {
        request.put("x", path.getFirst().x);
      }
    } else if (isPlaced() || widget.is("input") || widget.is("list") || widget.is("table")) {
      request.put("x", path.getFirst().x).put("y", path.getFirst().y);
    }
    return Optional.of(request);
  }

  /// A click on a tab's cross closes it, so then it matters where it was.
  void placeIfClosed(ObjectNode click) {
    if (widget.component() instanceof JTabbedPane tabs && tabs.getTabCount() < tabCount) {
      click.put("x", path.getFirst().x - area.x - area.width);
    }
  }

  private ObjectNode begin() {
    ObjectNode request = request(widget);
    if (Button.of(start) != Button.LEFT) {
      request.put("type", Button.of(start).spelling());
    }
    return held(request, start);
  }
}
