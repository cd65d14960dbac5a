package z3ed.workbench.window;

import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.workbench.api.Widgets;

/// A strip across the window that says one thing, and is gone while there is nothing to say.
@SuppressWarnings("serial") // Nothing serialises a widget.
public final class Banner extends JPanel {
  private static final int MOST_LINES = 5;

  private final JTextArea text = Widgets.text("");
  private final JPanel buttons = new JPanel(new FlowLayout(FlowLayout.TRAILING, 6, 0));

  /// @param colour the key of its background in the theme
  public Banner(String name, String colour) {
    super(new BorderLayout(8, 0));
    putClientProperty(FlatClientProperties.STYLE, "background: $Notice." + colour);
    setBorder(BorderFactory.createEmptyBorder(5, 12, 5, 6));
    var middle = new JPanel(new GridBagLayout());
    var cell = new GridBagConstraints();
    cell.weightx = 1;
    cell.fill = GridBagConstraints.HORIZONTAL;
    middle.add(Widgets.named("label:" + name, text), cell);
    middle.setOpaque(false);
    buttons.setOpaque(false);
    add(middle);
    add(buttons, BorderLayout.EAST);
    setVisible(false);
  }

  public Banner with(JButton button) {
    button.setFocusable(false);
    buttons.add(button);
    return this;
  }

  /// An error and its hints.
  public static String textOf(UserError error) {
    String message = error.getMessage();
    return Stream.concat(
            Stream.of(message.replaceFirst("^\\p{Ll}(?=\\p{Ll}*\\s)", upperStart(message))),
            error.hints().stream())
        .map(Text::oneLine)
        .collect(joining("\n"));
  }

  private static String upperStart(String text) {
    return Matcher.quoteReplacement(
        text.substring(0, Math.min(1, text.length())).toUpperCase(Locale.ROOT));
  }

  public void say(@Nullable String what) {
    if (what != null && !what.equals(getToolTipText())) {
      text.setText(what.lines().limit(MOST_LINES).collect(joining("\n")));
      // A text that wraps knows its height only once it has a width.
      text.setSize(Math.max(200, getParent() == null ? 0 : getParent().getWidth() - 200), 1);
    }
    setToolTipText(what);
    setVisible(what != null);
  }
}
