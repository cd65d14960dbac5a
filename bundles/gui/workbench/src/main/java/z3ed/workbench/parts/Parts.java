package z3ed.workbench.parts;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;
import javax.swing.text.JTextComponent;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.workbench.api.Rows;
import z3ed.workbench.api.Widgets;

/// Small widgets, and text from outside made fit for them.
public final class Parts {
  /// Swing lays text out on the event thread, so no widget gets more characters than this.
  public static final int LONGEST = 50_000;

  private Parts() {}

  /// Wrapping text, whose id is `label:name`.
  public static JTextArea text(String name, String text) {
    return Widgets.named("label:" + name, still(Widgets.text(safe(text))));
  }

  /// It does not scroll itself into view when its text changes.
  public static <T extends JTextComponent> T still(T text) {
    if (text.getCaret() instanceof DefaultCaret caret) {
      caret.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    }
    // A clear background outlasts a change of theme, as opaqueness does not.
    text.setBackground(new Color(0, true));
    text.setBorder(BorderFactory.createEmptyBorder());
    return text;
  }

  public static <C extends JComponent> C quiet(C widget) {
    widget.putClientProperty("FlatLaf.style", "foreground: $Label.disabledForeground");
    return widget;
  }

  public static <C extends JComponent> C monospaced(C widget) {
    widget.putClientProperty("FlatLaf.style", "font: -1 Monospaced");
    return widget;
  }

  /// Makes `button` stand out as what to do next.
  public static JButton primary(JButton button) {
    button.putClientProperty("FlatLaf.styleClass", "primary");
    return button;
  }

  /// In the place of a panel's contents.
  public static JComponent needsRom() {
    return new Stack(0, quiet(text("Hint", "Open a ROM first."))).padded(12, 14);
  }

  /// Side by side from the left, and on further lines if need be.
  public static JComponent row(JComponent... parts) {
    var row = new JPanel(new Rows(6));
    row.setOpaque(false);
    Stream.of(parts).forEach(row::add);
    return row;
  }

  /// What takes the spare width of a [#row].
  public static JComponent spring() {
    return (JComponent) Box.createHorizontalGlue();
  }

  public static String safe(String text) {
    String shown =
        text.length() <= LONGEST
            ? text
            : "%s\n… and %s more"
                .formatted(
                    text.substring(0, LONGEST),
                    Numbers.count(text.length() - LONGEST, "character"));
    return Text.inert(shown.replace("\r", "").replace("\t", "    "));
  }

  /// On one line, of at most `most` characters.
  public static String brief(String text, int most) {
    return Text.oneLine(text.length() <= most ? text : text.substring(0, most - 1) + "…");
  }

  /// The first few, each on a line with a bullet.
  public static String bullets(List<String> lines, int most) {
    return lines.stream().limit(most).map(line -> "• " + brief(line, 300)).collect(joining("\n"))
        + (lines.size() > most ? "\n… and %d more".formatted(lines.size() - most) : "");
  }

  public static String explain(UserError error) {
    return Stream.concat(Stream.of(error.getMessage()), error.hints().stream())
        .map(Text::capitalised)
        .collect(joining("\n"));
  }
}
