package z3ed.agentpanels.chat;

import java.awt.Insets;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;
import z3ed.chat.api.Remark;
import z3ed.workbench.api.Icons;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;

/// A run of tool calls, a row for each. A click on one unfolds it whole, with its result.
final class Activity {
  private static final Icon FOLDED = Icons.of("6,4 10,8 6,12", 12);
  private static final Icon UNFOLDED = Icons.of("4,6 8,10 12,6", 12);

  private final Stack rows = new Stack(0);
  private @Nullable Stack details;

  JComponent component() {
    return rows;
  }

  void add(String name, Remark remark) {
    if (remark.kind() == Remark.Kind.CALL || details == null) {
      details = fold(name, remark.text());
    }
    details.add(Parts.monospaced(Parts.text(name, remark.text())));
    if (remark.kind() == Remark.Kind.REFUSAL) {
      var failure =
          new JLabel(Parts.brief(remark.text().replaceFirst("^error: ", "Failed: "), 200));
      failure.putClientProperty("FlatLaf.style", "foreground: $Actions.Red; font: -1");
      failure.setBorder(BorderFactory.createEmptyBorder(0, 18, 2, 0));
      rows.add(Widgets.named("label:" + name.replace("Refusal", "Failure"), failure));
    }
  }

  private Stack fold(String name, String call) {
    var whole = new Stack(6).padded(4, 18);
    whole.setVisible(false);
    var row = Widgets.named("button:" + name, new JButton(Parts.brief(call, 200), FOLDED));
    row.putClientProperty("JButton.buttonType", "borderless");
    row.putClientProperty("FlatLaf.style", "foreground: $Label.disabledForeground; font: -1");
    row.setHorizontalAlignment(SwingConstants.LEADING);
    row.setMargin(new Insets(1, 1, 1, 1));
    row.addActionListener(_ -> {
      whole.setVisible(!whole.isVisible());
      row.setIcon(whole.isVisible() ? UNFOLDED : FOLDED);
    });
    rows.add(row);
    rows.add(whole);
    return whole;
  }
}
