package z3ed.workbench.api;

import static java.util.Objects.requireNonNull;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.image.BufferedImage;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import javax.swing.UIManager;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.DefaultCaret;
import javax.swing.text.JTextComponent;

/// Makes widgets, and gives them the ids by which the harness finds them.
///
/// An id is the scopes around a widget and then its `kind:name`, as in
/// `Overworld/Toolset/button:DrawTile`. A panel's name is its outermost scope. The kinds are
/// `button`, `input`, `menu`, `menuitem`, `tab`, `checkbox`, `slider`, `combo`, `list`, `table`,
/// `canvas` and `label`. Buttons, menus and tabs that are not named go by their text.
///
/// No text in the workbench is ever read as HTML.
public final class Widgets {
  private static final String NAME = "z3ed.widget";
  private static final String SCOPE = "z3ed.scope";
  private static final String WINDOW = "z3ed.window";
  private static final String MODAL = "z3ed.modal";
  private static final String FOCUS = "z3ed.focus";

  private Widgets() {}

  public static <C extends JComponent> C named(String kindAndName, C widget) {
    widget.putClientProperty(NAME, kindAndName);
    // An accessible text asks for its place on the screen at each move of its caret.
    if (!GraphicsEnvironment.isHeadless() && widget.getAccessibleContext() != null) {
      widget.getAccessibleContext().setAccessibleName(kindAndName.replaceFirst(".*?:", ""));
    }
    return widget;
  }

  public static <C extends JComponent> C scope(String name, C container) {
    container.putClientProperty(SCOPE, name);
    return container;
  }

  /// Marks a window, which goes by its `title` or its scope's `name`.
  public static <C extends JComponent> C window(String name, String title, C container) {
    container.putClientProperty(WINDOW, title);
    return scope(name, container);
  }

  /// Marks a layer that keeps input from all that lies under it.
  public static <C extends JComponent> C modal(C layer) {
    layer.putClientProperty(MODAL, true);
    return layer;
  }

  public static Optional<String> nameOf(JComponent widget) {
    return property(widget, NAME);
  }

  public static Optional<String> scopeOf(JComponent container) {
    return property(container, SCOPE);
  }

  public static Optional<String> titleOf(JComponent window) {
    return property(window, WINDOW);
  }

  public static boolean isModal(JComponent layer) {
    return layer.getClientProperty(MODAL) != null;
  }

  /// Gives `widget` the keys: a person's, and the harness's, which has no real focus to follow.
  public static void focus(JComponent widget) {
    widget.requestFocusInWindow();
    if (widget.getRootPane() != null) {
      widget.getRootPane().putClientProperty(FOCUS, new WeakReference<>(widget));
    }
  }

  /// The widget that was last given the keys by [#focus], once.
  public static Optional<JComponent> takeFocusRequest(JComponent root) {
    var request = (WeakReference<?>) root.getClientProperty(FOCUS);
    root.putClientProperty(FOCUS, null);
    return Optional.ofNullable(request).map(widget -> (JComponent) widget.get());
  }

  private static Optional<String> property(JComponent widget, String key) {
    return Optional.ofNullable((String) widget.getClientProperty(key));
  }

  /// `root` and all within it, parents first.
  public static Stream<JComponent> within(JComponent root) {
    return Stream.concat(
        Stream.of(root),
        Stream.of(root.getComponents())
            .filter(JComponent.class::isInstance)
            .flatMap(child -> within((JComponent) child)));
  }

  /// The windows that are on screen.
  public static List<JComponent> windows(JComponent root) {
    return within(root).filter(part -> titleOf(part).isPresent() && part.isShowing()).toList();
  }

  /// The one among them that goes by `name`, in any letter case.
  public static Optional<JComponent> window(JComponent root, String name) {
    return windows(root).stream()
        .filter(window ->
            Stream.concat(titleOf(window).stream(), scopeOf(window).stream())
                .anyMatch(name::equalsIgnoreCase))
        .findFirst();
  }

  /// What `widget` looks like now.
  public static BufferedImage picture(JComponent widget) {
    var image =
        new BufferedImage(
            Math.max(1, widget.getWidth()),
            Math.max(1, widget.getHeight()),
            BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.setColor(UIManager.getColor("Panel.background"));
    g.fillRect(0, 0, image.getWidth(), image.getHeight());
    // Printing would leave out what is selected, and painting through a buffer needs a display.
    List<JComponent> buffered = within(widget).filter(JComponent::isDoubleBuffered).toList();
    buffered.forEach(part -> part.setDoubleBuffered(false));
    try {
      widget.paint(g);
    } finally {
      buffered.forEach(part -> part.setDoubleBuffered(true));
      g.dispose();
    }
    return image;
  }

  public static JButton button(String text, Runnable action) {
    var button = new JButton(text);
    button.addActionListener(_ -> action.run());
    return button;
  }

  /// A button with only an icon, whose id is `button:name`.
  public static JButton tool(String name, String icon, String tip, Runnable action) {
    return tool(new JButton(), name, icon, tip, action);
  }

  /// Makes such a tool of `button`, which may be a toggle.
  public static <B extends AbstractButton> B tool(
      B button, String name, String icon, String tip, Runnable action) {
    button.setIcon(Icons.of(icon));
    button.setToolTipText(tip);
    button.setFocusable(false);
    button.putClientProperty("JButton.buttonType", "toolBarButton");
    button.addActionListener(_ -> action.run());
    return named("button:" + name, button);
  }

  /// A strip for the top of a panel. What does not fit in it goes to a further row.
  public static JToolBar toolbar(String scope) {
    var bar = new JToolBar();
    bar.setFloatable(false);
    bar.setLayout(new Rows(0));
    bar.setBorder(Lines.below().padded(3, 6, 3, 6));
    return scope(scope, bar);
  }

  /// Text that wraps, and can be selected but not edited.
  public static JTextArea text(String text) {
    var area = new JTextArea(text);
    area.setEditable(false);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setOpaque(false);
    area.setBorder(null);
    // One that followed the text would scroll to its end, and blink as if it could be edited.
    area.setCaret(
        new DefaultCaret() {
          @Override
          public void paint(Graphics g) {}
        });
    ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    return area;
  }

  public static JLabel heading(String text) {
    return styled("FlatLaf.styleClass", "h4", new JLabel(text));
  }

  /// A quiet label, for hints.
  public static JLabel hint(String text) {
    return styled("FlatLaf.style", "foreground: $Label.disabledForeground", new JLabel(text));
  }

  private static JLabel styled(String key, String value, JLabel label) {
    label.putClientProperty(key, value);
    return label;
  }

  public static JScrollPane scrolling(JComponent content) {
    var pane = new JScrollPane(content);
    pane.setBorder(BorderFactory.createEmptyBorder());
    pane.getVerticalScrollBar().setUnitIncrement(16);
    return pane;
  }

  /// `listener` runs after each change to the field's text.
  public static void onTyping(JTextComponent field, Runnable listener) {
    field
        .getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent event) {
                listener.run();
              }

              @Override
              public void removeUpdate(DocumentEvent event) {
                listener.run();
              }

              @Override
              public void changedUpdate(DocumentEvent event) {}
            });
  }

  /// Binds keys such as `DELETE` or `menu C`, while the focus is within `widget`. `menu` stands for
  /// Ctrl, or on a Mac for Command.
  public static void shortcut(JComponent widget, String keys, Runnable action) {
    widget.registerKeyboardAction(
        _ -> action.run(), keyStroke(keys), JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
  }

  public static KeyStroke keyStroke(String keys) {
    boolean mac = System.getProperty("os.name", "").startsWith("Mac");
    return requireNonNull(
        KeyStroke.getKeyStroke(keys.replace("menu", mac ? "meta" : "ctrl")), keys);
  }
}
