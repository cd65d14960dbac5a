package z3ed.harness.input;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.event.*;
import java.util.*;
import java.util.function.BiConsumer;
import javax.swing.*;
import javax.swing.Timer;
import javax.swing.event.ChangeListener;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;
import z3ed.api.store.Json;
import z3ed.harness.widgets.*;
import z3ed.workbench.api.Viewport;
import z3ed.workbench.api.Workbench;

/// Turns what a person does with the mouse and keys into the operations that would do the same.
/// What the harness does meanwhile is left out.
public final class Recorder implements AutoCloseable {
  private static final int DOUBLE_CLICK_MS = 600;
  private static final Set<Integer> HELD =
      Set.of(
          KeyEvent.VK_SHIFT,
          KeyEvent.VK_CONTROL,
          KeyEvent.VK_ALT,
          KeyEvent.VK_ALT_GRAPH,
          KeyEvent.VK_META,
          KeyEvent.VK_WINDOWS,
          KeyEvent.VK_CAPS_LOCK);
  private static final Set<Integer> LEAVING =
      Set.of(KeyEvent.VK_TAB, KeyEvent.VK_ESCAPE, KeyEvent.VK_ENTER);

  private final Workbench workbench;
  private final BiConsumer<String, JsonNode> listener;
  private final AWTEventListener watcher = this::saw;
  private final ChangeListener menuWatcher = _ -> menuMoved();
  private final Timer clickTimer = new Timer(DOUBLE_CLICK_MS, _ -> flush());

  private @Nullable Press press;

  /// The last click, while it may yet become a double one.
  private @Nullable ObjectNode click;

  private @Nullable Typing typing;

  /// The last key, until the widgets have had it.
  private @Nullable Stroke stroke;

  /// Stops listening to the combo or the menu's item that was last touched.
  private Runnable disarm = () -> {};

  /// A field that is being edited. Only its final text is kept, however it came about.
  private record Typing(Widget widget, JTextComponent field, String before) {}

  private record Stroke(KeyEvent event, ObjectNode request) {}

  private Recorder(Workbench workbench, BiConsumer<String, JsonNode> listener) {
    this.workbench = workbench;
    this.listener = listener;
  }

  /// `listener` gets each operation's name and request, in order, on the event thread. Any thread
  /// may start and close it. Closing hands over what is still held back.
  public static Recorder start(Workbench workbench, BiConsumer<String, JsonNode> listener) {
    return EventThread.get(() -> {
      var recorder = new Recorder(workbench, listener);
      recorder.clickTimer.setRepeats(false);
      Toolkit.getDefaultToolkit()
          .addAWTEventListener(
              recorder.watcher,
              AWTEvent.MOUSE_EVENT_MASK
                  | AWTEvent.MOUSE_MOTION_EVENT_MASK
                  | AWTEvent.MOUSE_WHEEL_EVENT_MASK
                  | AWTEvent.KEY_EVENT_MASK);
      MenuSelectionManager.defaultManager().addChangeListener(recorder.menuWatcher);
      return recorder;
    });
  }

  @Override
  public void close() {
    EventThread.run(() -> {
      Toolkit.getDefaultToolkit().removeAWTEventListener(watcher);
      MenuSelectionManager.defaultManager().removeChangeListener(menuWatcher);
      disarm.run();
      flush();
    });
  }

  /// It sees each event before the widgets do.
  private void saw(AWTEvent event) {
    if (event instanceof Synthetic
        || !(event.getSource() instanceof JComponent source)
        || !SwingUtilities.isDescendingFrom(source, workbench.root())
        || source instanceof MenuElement
        || SwingUtilities.getAncestorOfClass(JPopupMenu.class, source) != null) {
      return;
    }
    switch (event) {
      case MouseWheelEvent wheel when source instanceof Viewport view -> turned(view, wheel);
      case MouseEvent mouse when mouse.getID() == MouseEvent.MOUSE_PRESSED ->
          pressed(source, mouse);
      case MouseEvent mouse when press != null && mouse.getID() == MouseEvent.MOUSE_DRAGGED ->
          press.moveTo(mouse);
      case MouseEvent mouse when press != null && mouse.getID() == MouseEvent.MOUSE_RELEASED ->
          released(press, mouse);
      case KeyEvent key when key.getID() == KeyEvent.KEY_PRESSED -> struck(source, key);
      default -> {}
    }
  }

  private Catalog catalog() {
    return new Catalog(workbench.root(), false);
  }

  private void pressed(JComponent source, MouseEvent event) {
    press = null;
    Optional<Widget> found =
        Press.widgetAt(catalog(), source, event.getPoint()).filter(Widget::enabled);
    if (found.isEmpty()) {
      return;
    }
    Widget widget = found.get();
    if (source instanceof JTextComponent field && field.isEditable()) {
      if (typing == null || !typing.field().equals(field)) {
        emit("Click", Press.request(widget));
        typing = new Typing(widget, field, field.getText());
      }
    } else if (widget.component() instanceof JComboBox<?> combo) {
      flushTyping();
      arm(widget, combo);
    } else {
      flushTyping();
      disarm.run();
      press = new Press(widget, event);
    }
  }

  private void released(Press ended, MouseEvent event) {
    press = null;
    if (ended.isDrag()) {
      ended.moveTo(event);
      emit("Drag", ended.drag());
    } else if (ended.isSecondOf(click) && click != null) {
      click.put("type", Button.DOUBLE.spelling());
      flush();
    } else {
      ended
          .click(event)
          .ifPresent(request -> {
            flush();
            click = request;
            clickTimer.restart();
            // Once the widgets have had the event.
            EventQueue.invokeLater(() -> ended.placeIfClosed(request));
          });
    }
  }

  private void turned(Viewport view, MouseWheelEvent event) {
    catalog()
        .around(view)
        .ifPresent(widget -> {
          Point at = view.toContent(event.getPoint());
          emit(
              "Scroll",
              Press.held(Press.request(widget), event)
                  .put("x", at.x)
                  .put("y", at.y)
                  .put("amount", event.getPreciseWheelRotation()));
        });
  }

  private void struck(JComponent source, KeyEvent event) {
    // An open menu moves the focus to the root, and takes the keys there.
    boolean inMenu =
        source instanceof JRootPane
            && MenuSelectionManager.defaultManager().getSelectedPath().length > 0;
    if (inMenu || HELD.contains(event.getKeyCode())) {
      return;
    }
    Optional<Widget> widget = catalog().around(source);
    var keys =
        KeyStroke.getKeyStroke(
            event.getKeyCode(), Keys.mask(Keys.modifiers(event.getModifiersEx())));
    boolean commands =
        event.isControlDown()
            || event.isMetaDown()
            || (event.isAltDown() && !Character.isLetterOrDigit(event.getKeyChar()));

    if (widget.isPresent()
        && source instanceof JTextComponent field
        && field.isEditable()
        && edits(field, keys, event, commands)) {
      if (typing == null || !typing.field().equals(field)) {
        flush();
        typing = new Typing(widget.get(), field, field.getText());
      }
    } else if (widget.isPresent()
        && source instanceof JComboBox<?> combo
        && (combo.isPopupVisible() || !(commands || LEAVING.contains(event.getKeyCode())))) {
      arm(widget.get(), combo);
    } else if (event.getKeyCode() != KeyEvent.VK_UNDEFINED) {
      disarm.run();
      flush();
      stroke =
          new Stroke(
              event,
              widget.map(Press::request).orElseGet(Json::object).put("keys", Keys.spell(keys)));
      SwingUtilities.invokeLater(this::flushStroke);
    }
  }

  /// Whether a key only works on the field's text, by a character or one of the editor's own
  /// actions.
  private static boolean edits(
      JTextComponent field, KeyStroke keys, KeyEvent event, boolean commands) {
    Object action = field.getInputMap().get(keys);
    if (action == null) {
      return !commands && !event.isActionKey() && !Character.isISOControl(event.getKeyChar());
    }
    return !action.equals(JTextField.notifyAction)
        && Arrays.stream(field.getActions())
            .anyMatch(own -> action.equals(own.getValue(Action.NAME)));
  }

  private void arm(Widget widget, JComboBox<?> combo) {
    disarm.run();
    ActionListener chosen =
        _ -> {
          if (isByHand() && combo.getSelectedIndex() >= 0) {
            flush();
            listener.accept(
                "Click",
                Press.request(widget)
                    .put("item", Contents.itemOf(combo, combo.getSelectedIndex())));
          }
        };
    combo.addActionListener(chosen);
    disarm = () -> combo.removeActionListener(chosen);
  }

  /// An item may be chosen by a click, a drag from its menu or the keys, so its action is watched.
  private void menuMoved() {
    MenuElement[] path = MenuSelectionManager.defaultManager().getSelectedPath();
    if (path.length > 0
        && path[path.length - 1] instanceof JMenuItem item
        && !(item instanceof JMenu)) {
      catalog()
          .around(item)
          .filter(widget -> widget.component().equals(item))
          .ifPresent(widget -> {
            disarm.run();
            ActionListener chosen =
                _ -> {
                  if (isByHand()) {
                    emit("Click", Press.request(widget));
                  }
                };
            item.addActionListener(chosen);
            disarm = () -> item.removeActionListener(chosen);
          });
    }
  }

  private static boolean isByHand() {
    return EventQueue.getCurrentEvent() instanceof InputEvent event
        && !(event instanceof Synthetic);
  }

  private void emit(String operation, ObjectNode request) {
    disarm.run();
    flush();
    listener.accept(operation, request);
  }

  /// A stray key is left out, since it would fail in a replay.
  private void flushStroke() {
    Stroke ended = stroke;
    stroke = null;
    if (ended != null && Keyboard.wasTaken(ended.event())) {
      listener.accept("PressKey", ended.request());
    }
  }

  private void flush() {
    flushStroke();
    clickTimer.stop();
    ObjectNode held = click;
    click = null;
    if (held != null) {
      listener.accept("Click", held);
    }
    flushTyping();
  }

  private void flushTyping() {
    Typing ended = typing;
    typing = null;
    if (ended != null && !ended.field().getText().equals(ended.before())) {
      // A key or password is the person's own, and no part of a test.
      String text = ended.field() instanceof JPasswordField ? "" : ended.field().getText();
      listener.accept(
          "Type", Press.request(ended.widget()).put("text", text).put("clear_first", true));
    }
  }
}
