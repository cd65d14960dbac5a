package z3ed.harness.input;

import static java.awt.event.MouseEvent.*;

import java.awt.Component;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.*;
import java.lang.ref.WeakReference;
import java.util.*;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.*;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.harness.widgets.Contents;
import z3ed.harness.widgets.Widget;
import z3ed.workbench.api.Viewport;

/// The harness's mouse. Widgets get the events that a real one would give them, but that menus and
/// combos do not drop down on the way, which takes a screen. It is for the event thread.
public final class Pointer {
  private final Keyboard keyboard;
  private WeakReference<@Nullable Component> hovered = new WeakReference<>(null);

  public Pointer(Keyboard keyboard) {
    this.keyboard = keyboard;
  }

  /// Clicks the row that `item` means, or slides to that value, if it is not "". With no `x` or `y`
  /// it takes the middle.
  public void click(
      Widget widget,
      @Nullable Integer x,
      @Nullable Integer y,
      String item,
      Button button,
      int modifiers) {
    MenuSelectionManager.defaultManager().clearSelectedPath();
    if (widget.component() instanceof JComboBox<?> combo) {
      if (!item.isEmpty()) {
        int index = Contents.indexOf(widget, item);
        keyboard.focus(widget);
        choose(combo, index);
      } else if (combo.isEditable()) {
        keyboard.focus(widget);
      } else {
        throw UserError.usage("'%s' is a combo: give the item to choose".formatted(widget.name()));
      }
    } else if (!item.isEmpty() && widget.component() instanceof JSlider slider) {
      int value =
          Numbers.within(
              "'%s'".formatted(widget.name()),
              Numbers.parse(item),
              slider.getMinimum(),
              slider.getMaximum());
      gesture(
          widget,
          List.of(Aim.thumbAt(slider, slider.getValue()), Aim.thumbAt(slider, value)),
          Button.LEFT,
          modifiers);
      if (slider.getValue() != value) {
        throw new UserError(
            "'%s' came to rest at %d, not %d".formatted(widget.name(), slider.getValue(), value));
      }
    } else if (item.isEmpty() && widget.component() instanceof JMenuItem entry) {
      choose(entry);
    } else {
      Point usual = item.isEmpty() ? Aim.middle(widget) : middleOfRow(widget, item);
      Point at = at(x, y, usual);
      if (widget.tab() >= 0 && at.x < 0) {
        // A tab's width goes with the font, and its cross is at the end.
        at.x += widget.area().width;
      }
      gesture(widget, List.of(at), button, modifiers);
    }
  }

  private static Point at(@Nullable Integer x, @Nullable Integer y, Point usual) {
    return new Point(x == null ? usual.x : x, y == null ? usual.y : y);
  }

  private static Point middleOfRow(Widget widget, String item) {
    int index = Contents.indexOf(widget, item);
    Rectangle row =
        widget.component() instanceof JTable table
            ? table.getCellRect(index, 0, true)
            : ((JList<?>) widget.component()).getCellBounds(index, index);
    return new Point(row.x + Math.min(row.width / 2, 40), row.y + row.height / 2);
  }

  private static void choose(JComboBox<?> combo, int index) {
    JList<?> list = Contents.choices(combo);
    list.setSelectedIndex(index);
    var release = new Synthetic.Mouse(list, MOUSE_RELEASED, 0, new Point(), 1, BUTTON1);
    Stream.of(list.getMouseListeners()).forEach(listener -> listener.mouseReleased(release));
  }

  private static void choose(JMenuItem entry) {
    if (entry instanceof JMenu menu) {
      // Its listeners fill it, and then its items can be clicked.
      menu.setSelected(true);
      menu.setSelected(false);
      return;
    }
    if (entry.getWidth() == 0 || entry.getHeight() == 0) {
      entry.setSize(entry.getPreferredSize());
    }
    entry.dispatchEvent(new Synthetic.Mouse(entry, MOUSE_RELEASED, 0, new Point(), 1, BUTTON1));
  }

  /// Presses at the first point of `path`, moves through the rest and lets go.
  public void gesture(Widget widget, List<Point> path, Button button, int modifiers) {
    if (widget.component() instanceof JMenuItem || widget.component() instanceof JComboBox) {
      throw UserError.usage("'%s' cannot be dragged".formatted(widget.name()));
    }
    int down = modifiers | getMaskForButton(button.number);
    try (var aim = new Aim(widget, path)) {
      Point at = aim.at(0);
      Component under =
          under(
              widget,
              at,
              part -> part.getMouseListeners().length + part.getMouseMotionListeners().length > 0);
      Point corner = SwingUtilities.convertPoint(under, 0, 0, widget.component());
      var stroke = new Stroke(under, corner, button.number);
      if (!under.equals(hovered.get())) {
        Optional.ofNullable(hovered.get())
            .ifPresent(left ->
                left.dispatchEvent(
                    new Synthetic.Mouse(left, MOUSE_EXITED, 0, new Point(-1, -1), 0, NOBUTTON)));
        hovered = new WeakReference<>(under);
        stroke.send(MOUSE_ENTERED, modifiers, at, 0);
      }
      stroke.send(MOUSE_MOVED, modifiers, at, 0);
      for (int count = 1; count <= (button == Button.DOUBLE ? 2 : 1); count++) {
        stroke.send(MOUSE_PRESSED, down, at, count);
        if (button.number == BUTTON1 && Keyboard.takesFocus(widget)) {
          keyboard.focus(widget);
        }
        for (int i = 1; i < path.size(); i++) {
          at = aim.at(i);
          stroke.send(MOUSE_DRAGGED, down, at, 0);
        }
        stroke.send(MOUSE_RELEASED, modifiers, at, count);
        if (path.size() == 1) {
          stroke.send(MOUSE_CLICKED, modifiers, at, count);
        }
      }
    }
  }

  /// Turns the wheel by notches, down if they are positive.
  public void scroll(
      Widget widget, @Nullable Integer x, @Nullable Integer y, double amount, int modifiers) {
    Point at = at(x, y, Aim.middle(widget));
    var _ = Aim.requireOn(widget, at);
    if (widget.component() instanceof Viewport view) {
      if (!view.visible().contains(at)) {
        view.centerOn(at);
      }
      at = view.fromContent(at);
    }
    Component under = under(widget, at, part -> part.getMouseWheelListeners().length > 0);
    if (under.getMouseWheelListeners().length == 0) {
      throw new UserError("'%s' does not scroll".formatted(widget.name()));
    }
    under.dispatchEvent(
        new Synthetic.Wheel(
            under, modifiers, SwingUtilities.convertPoint(widget.component(), at, under), amount));
  }

  /// As the window would find it: the innermost part at a point that `listens`.
  private static Component under(Widget widget, Point at, Predicate<Component> listens) {
    Component deepest = SwingUtilities.getDeepestComponentAt(widget.component(), at.x, at.y);
    return Stream.iterate(
            deepest == null ? widget.component() : deepest, Objects::nonNull, Component::getParent)
        .filter(listens)
        .findFirst()
        .orElse(widget.component());
  }

  static boolean isLookAndFeel(EventListener listener) {
    return listener.getClass().getName().startsWith("javax.swing.plaf.");
  }

  /// The events of one gesture, which all go to the part that was pressed.
  ///
  /// @param corner that part's, within the widget
  private record Stroke(Component part, Point corner, int button) {
    void send(int id, int modifiers, Point at, int count) {
      var event =
          new Synthetic.Mouse(
              part,
              id,
              modifiers,
              new Point(at.x - corner.x, at.y - corner.y),
              count,
              count > 0 ? button : NOBUTTON);
      if (!GraphicsEnvironment.isHeadless() || !(part instanceof JList || part instanceof JTable)) {
        part.dispatchEvent(event);
      } else if (id == MOUSE_PRESSED) {
        Stream.of(part.getMouseListeners())
            .forEach(listener -> offScreen(event, () -> listener.mousePressed(event)));
      } else if (id == MOUSE_DRAGGED) {
        Stream.of(part.getMouseMotionListeners())
            .forEach(listener -> offScreen(event, () -> listener.mouseDragged(event)));
      } else {
        part.dispatchEvent(event);
      }
    }

    /// Swing's last step in choosing a row is to ask the screen for its shortcut key. Where there
    /// is none, this takes that step in its place.
    private void offScreen(MouseEvent event, Runnable delivery) {
      try {
        delivery.run();
      } catch (HeadlessException _) {
        boolean toggle = (event.getModifiersEx() & Keys.menuMask()) != 0;
        boolean extend = event.isShiftDown();
        if (part instanceof JTable table) {
          table.changeSelection(
              table.rowAtPoint(event.getPoint()),
              table.columnAtPoint(event.getPoint()),
              toggle,
              extend || event.getID() == MOUSE_DRAGGED);
        } else if (part instanceof JList<?> list) {
          int row = list.locationToIndex(event.getPoint());
          if (toggle && list.isSelectedIndex(row)) {
            list.removeSelectionInterval(row, row);
          } else if (toggle) {
            list.addSelectionInterval(row, row);
          } else {
            list.setSelectionInterval(
                extend ? Math.max(0, list.getAnchorSelectionIndex()) : row, row);
          }
        }
      }
    }
  }
}
