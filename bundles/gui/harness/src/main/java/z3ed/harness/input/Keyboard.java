package z3ed.harness.input;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.awt.event.*;
import java.lang.ref.WeakReference;
import java.util.*;
import java.util.stream.Stream;
import javax.swing.*;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import z3ed.api.UserError;
import z3ed.harness.widgets.Catalog;
import z3ed.harness.widgets.Widget;
import z3ed.workbench.api.Widgets;

/// The harness's keys, and the focus that they follow. It keeps that itself, since a window that is
/// off screen or behind another has none. It is for the event thread.
public final class Keyboard {
  private static final int COMMANDING =
      InputEvent.CTRL_DOWN_MASK | InputEvent.ALT_DOWN_MASK | InputEvent.META_DOWN_MASK;

  private static final int REMEMBERED = 8;

  private final JComponent root;

  /// What has the focus, and then what had it, for when that goes. Weak, so that a plugin can go.
  private final Deque<WeakReference<JComponent>> focused = new ArrayDeque<>();

  public Keyboard(JComponent root) {
    this.root = root;
  }

  /// The part of `widget` that takes keys.
  static JComponent keyed(Widget widget) {
    return widget.is("window") || widget.tab() >= 0
        ? widget.component()
        : Widgets.within(widget.component())
            .filter(JTextComponent.class::isInstance)
            .findFirst()
            .orElse(widget.component());
  }

  /// Whether a click gives it the focus.
  static boolean takesFocus(Widget widget) {
    JComponent part = keyed(widget);
    return part.isFocusable()
        && part.isRequestFocusEnabled()
        && !(part instanceof JLabel || part instanceof JMenuItem || widget.is("window"));
  }

  public void focus(Widget widget) {
    JComponent part = keyed(widget);
    moveTo(part);
    part.requestFocusInWindow();
  }

  /// Follows the focus, if the workbench has given it to a widget.
  public void catchUp() {
    Widgets.takeFocusRequest(root).filter(JComponent::isShowing).ifPresent(this::moveTo);
  }

  private void moveTo(JComponent next) {
    JComponent last = focused.isEmpty() ? null : focused.getFirst().get();
    if (next.equals(last)) {
      return;
    }
    focused.removeIf(earlier -> earlier.refersTo(next));
    focused.addFirst(new WeakReference<>(next));
    if (focused.size() > REMEMBERED) {
      focused.removeLast();
    }
    if (last != null) {
      send(last, new FocusEvent(last, FocusEvent.FOCUS_LOST, false, next));
    }
    send(next, new FocusEvent(next, FocusEvent.FOCUS_GAINED, false, last));
  }

  /// Where keys go: to the last widget with the focus that is still within reach.
  private JComponent owner(Catalog catalog) {
    JComponent reach = catalog.dialog().orElse(root);
    return focused.stream()
        .flatMap(earlier -> Stream.ofNullable(earlier.get()))
        .filter(part ->
            part.isShowing() && part.isEnabled() && SwingUtilities.isDescendingFrom(part, reach))
        .findFirst()
        .or(() -> Widgets.windows(reach).stream().findFirst())
        .orElse(reach);
  }

  /// Throws [UserError] unless it takes text.
  public static JTextComponent field(Widget widget) {
    if (keyed(widget) instanceof JTextComponent field && field.isEditable()) {
      return field;
    }
    throw new UserError("'%s' does not take text".formatted(widget.name()));
  }

  /// Types at the end of the field's text, or in its place. A line's end is Enter.
  public void type(Widget widget, String text, boolean clearFirst) {
    JTextComponent field = field(widget);
    char[] keys = text.replace("\r\n", "\n").toCharArray();
    // The field would pass over them in silence.
    for (char c : keys) {
      if ((c < ' ' || c == KeyEvent.VK_DELETE)
          && c != '\n'
          && (c != '\t' || field instanceof JTextField)) {
        throw UserError.usage(
            "U+%04X cannot be typed into '%s': PressKey presses such keys"
                .formatted((int) c, widget.name()));
      }
    }
    field.setCaretPosition(field.getDocument().getLength());
    if (clearFirst && field.getDocument().getLength() > 0) {
      field.selectAll();
      strike(field, KeyEvent.VK_BACK_SPACE, 0, KeyEvent.CHAR_UNDEFINED);
    }
    for (char c : keys) {
      if (!field.isShowing() || !field.isEnabled()) {
        throw new UserError("'%s' went away before all was typed".formatted(widget.name()));
      }
      int shift = Character.isUpperCase(c) ? InputEvent.SHIFT_DOWN_MASK : 0;
      strike(field, KeyEvent.getExtendedKeyCodeForChar(c), shift, c);
    }
  }

  /// Throws [UserError] if nothing takes them.
  public void press(Catalog catalog, KeyStroke keys) {
    JComponent owner = owner(catalog);
    for (int way :
        List.of(
            KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS,
            KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS)) {
      if (owner.getFocusTraversalKeysEnabled() && owner.getFocusTraversalKeys(way).contains(keys)) {
        step(catalog, owner, way == KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS ? 1 : -1);
        return;
      }
    }
    int code = keys.getKeyCode();
    int modifiers = Keys.downIn(keys);
    boolean prints = (modifiers & COMMANDING) == 0 && (code == ' ' || (code >= ',' && code <= ']'));
    char typed = (char) (modifiers == 0 ? Character.toLowerCase(code) : code);
    if (!strike(owner, code, modifiers, prints ? typed : KeyEvent.CHAR_UNDEFINED)) {
      throw new UserError(
          "Nothing takes '%s'%s: it is not bound there, or what it does is not enabled"
              .formatted(
                  Keys.spell(keys),
                  catalog.around(owner).map(widget -> " in '" + widget.name() + "'").orElse("")));
    }
  }

  /// Whether something has acted on `event`, once it has been dispatched.
  static boolean wasTaken(KeyEvent event) {
    // A search by first letters does not say so.
    return event.isConsumed()
        || (!GraphicsEnvironment.isHeadless()
            && searches(event.getComponent())
            && Character.isLetterOrDigit(event.getKeyChar()));
  }

  private static boolean searches(Component part) {
    return part instanceof JList || part instanceof JComboBox || part instanceof JTree;
  }

  private void step(Catalog catalog, JComponent from, int by) {
    List<Widget> stops =
        catalog.all().stream()
            .filter(widget ->
                widget.isReachable()
                    && widget.enabled()
                    && widget.tab() < 0
                    && !widget.is("label")
                    && takesFocus(widget))
            .toList();
    if (!stops.isEmpty()) {
      int at = stops.stream().map(Keyboard::keyed).toList().indexOf(from);
      focus(stops.get(Math.floorMod(at + by, stops.size())));
    }
  }

  /// Returns whether anything took it.
  private static boolean strike(JComponent part, int code, int modifiers, char typed) {
    // Swing's search by first letters asks the screen for its shortcut key, whatever was struck.
    List<KeyListener> needScreen =
        GraphicsEnvironment.isHeadless() && searches(part)
            ? Stream.of(part.getKeyListeners()).filter(Pointer::isLookAndFeel).toList()
            : List.of();
    var events = new ArrayList<KeyEvent>();
    events.add(new Synthetic.Key(part, KeyEvent.KEY_PRESSED, modifiers, code, typed));
    if (typed != KeyEvent.CHAR_UNDEFINED) {
      events.add(
          new Synthetic.Key(part, KeyEvent.KEY_TYPED, modifiers, KeyEvent.VK_UNDEFINED, typed));
    }
    events.add(new Synthetic.Key(part, KeyEvent.KEY_RELEASED, modifiers, code, typed));
    needScreen.forEach(part::removeKeyListener);
    try {
      events.forEach(event -> send(part, event));
      return events.stream().anyMatch(Keyboard::wasTaken);
    } finally {
      needScreen.forEach(part::addKeyListener);
    }
  }

  /// Plain dispatching would let the focus manager pass it to the real focus, or drop it.
  private static void send(Component part, AWTEvent event) {
    KeyboardFocusManager.getCurrentKeyboardFocusManager().redispatchEvent(part, event);
  }
}
