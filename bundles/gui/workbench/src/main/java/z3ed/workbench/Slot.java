package z3ed.workbench;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.workbench.api.Icons;
import z3ed.workbench.api.Panel;
import z3ed.workbench.api.Viewport;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.document.Running;
import z3ed.workbench.window.Banner;
import z3ed.workbench.window.Docks;

/// A [Panel]'s place in the workbench: its button and menu item, and its window once it is opened.
final class Slot {
  /// A longer one would widen the rail.
  private static final int LONGEST_CAPTION = 10;

  private final String caption;
  final Panel panel;
  final Panel.Card card;
  final JComponent window;
  final Banner problem = new Banner("Problem", "warning");
  final JToggleButton button;
  @Nullable JMenuItem item;
  @Nullable BenchView view;
  @Nullable JComponent properties;
  volatile boolean showing;

  Slot(Panel panel, Consumer<Slot> open) {
    this.panel = panel;
    card = panel.card();
    window = Widgets.window(card.name(), card.title(), new JPanel(new BorderLayout()));
    String brief = card.title().replaceAll("^(Agent|Harness) | Editor$", "");
    caption = brief.length() > LONGEST_CAPTION ? card.name() : brief;
    button =
        Widgets.tool(
            new JToggleButton(caption),
            card.name(),
            card.icon(),
            card.title(),
            () -> open.accept(this));
    button.setIcon(Icons.of(card.icon(), 22));
    button.setHorizontalTextPosition(SwingConstants.CENTER);
    button.setVerticalTextPosition(SwingConstants.BOTTOM);
    button.putClientProperty(FlatClientProperties.STYLE_CLASS, "rail");
  }

  void setBadge(String text) {
    button.setText(text.isEmpty() ? caption : "%s (%s)".formatted(caption, text));
    button.putClientProperty(
        FlatClientProperties.STYLE, text.isEmpty() ? null : "foreground: $Notice.attention");
  }

  /// Those of the View menu show the ROM.
  boolean needsRom() {
    return card.menu().equals("View");
  }

  BenchView fill(Bench bench) {
    if (view == null) {
      var made = new BenchView(bench, this);
      view = made;
      window.add(problem, BorderLayout.NORTH);
      try {
        window.add(Docks.framed(panel.create(made)));
      } catch (RuntimeException | LinkageError e) {
        UserError error = Running.asUserError(e).in(card.title());
        problem.say(Banner.textOf(error));
        bench.messages.fail(error);
      }
      return made;
    }
    return view;
  }

  /// Gives the keys to its picture or list.
  void focus() {
    Widgets.focus(
        Stream.of(Viewport.class, JList.class, JTextField.class)
            .flatMap(kind -> Widgets.within(window).filter(kind::isInstance))
            .filter(JComponent::isShowing)
            .filter(part -> !(part instanceof JTextField field) || field.isEditable())
            .findFirst()
            .orElse(window));
  }

  void empty() {
    if (view != null) {
      view.drop();
    }
    view = null;
    properties = null;
    problem.say(null);
    window.removeAll();
  }
}
