package z3ed.editors.message;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.message.Ruler;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Lines;
import z3ed.workbench.api.Widgets;

/// Under the text: what is wrong with it, and how much room it has.
final class Remarks {
  private static final int MOST_LISTED = 4;

  private final JTextArea clash = remark("Clash", "Notice.warning");
  private final JTextArea faults = remark("Faults", "Notice.error");
  private final JTextArea warnings = remark("Warnings", "Notice.warning");
  private final JLabel measure = Widgets.named("label:Measure", Widgets.hint(" "));
  private final JLabel space = Widgets.named("label:Space", Widgets.hint(" "));

  private static JTextArea remark(String name, String color) {
    JTextArea text = Widgets.named("label:" + name, Widgets.text(""));
    text.putClientProperty(
        "FlatLaf.style", "background: $%1$s; inactiveBackground: $%1$s".formatted(color));
    text.setOpaque(true);
    text.setBorder(BorderFactory.createEmptyBorder(5, 8, 5, 8));
    text.setVisible(false);
    return text;
  }

  JComponent content() {
    Form form = new Form().wide(clash).wide(faults).wide(warnings).wide(measure).wide(space);
    form.setBorder(Lines.above().padded(0, 10, 4, 10));
    return form;
  }

  void show(Review review) {
    say(faults, Review.faults(review.proof()));
    say(warnings, review.warnings());
    measure.setText(
        "%s. The widest line has %d of %d pixels."
            .formatted(Numbers.count(review.pages(), "page"), review.proof().width(), Ruler.BOX));
  }

  void showSpace(int free) {
    space.setText(String.format(Locale.ROOT, "%,d bytes are left in the text banks.", free));
  }

  void showClash(Optional<String> text) {
    say(clash, text.stream().toList());
  }

  private static void say(JTextArea place, List<String> lines) {
    place.setVisible(!lines.isEmpty());
    place.setText(
        lines.stream().limit(MOST_LISTED).map(Text::capitalised).collect(Collectors.joining("\n"))
            + (lines.size() > MOST_LISTED
                ? "\nAnd %d more".formatted(lines.size() - MOST_LISTED)
                : ""));
  }
}
