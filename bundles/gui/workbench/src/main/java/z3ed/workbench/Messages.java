package z3ed.workbench;

import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.lang.System.Logger.Level;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.workbench.api.Lines;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.api.Workbench;
import z3ed.workbench.document.Running;
import z3ed.workbench.window.Banner;

/// The status bar, and the error above it.
final class Messages {
  private final Log log;
  private final JLabel status = Widgets.named("label:Status", new JLabel(" "));
  private final Banner error =
      new Banner("Error", "error").with(Widgets.button("Dismiss", this::clear));
  private final Banner recovered =
      new Banner("Recovered", "info").with(Widgets.button("Got It", () -> recovered(List.of())));
  private final Banner uncopied = new Banner("Uncopied", "warning");
  private final Set<String> remarks = new LinkedHashSet<>();
  private String told = "";
  private volatile Workbench.Failures failures = new Workbench.Failures(0, "");

  Messages(Log log) {
    this.log = log;
  }

  /// @param state goes at the right end of the bar
  JComponent component(JComponent state) {
    var bar = new JPanel(new BorderLayout(12, 0));
    bar.setBorder(Lines.above().padded(4, 12, 4, 12));
    bar.add(status);
    bar.add(state, BorderLayout.EAST);
    var both = new JPanel(new BorderLayout());
    var standing = new JPanel(new BorderLayout());
    standing.add(recovered, BorderLayout.NORTH);
    standing.add(uncopied);
    both.add(standing, BorderLayout.NORTH);
    both.add(error);
    both.add(bar, BorderLayout.SOUTH);
    return both;
  }

  void tell(String text) {
    told = text;
    showStatus();
  }

  /// A warning or note, which stays until the next edit whatever is told meanwhile.
  void remark(String text) {
    remarks.add(text);
    showStatus();
  }

  private void showStatus() {
    String text =
        Text.oneLine(
            Stream.concat(remarks.stream(), Stream.of(told))
                .filter(part -> !part.isEmpty())
                .collect(joining("  ·  ")));
    status.setText(text.isEmpty() ? " " : text);
    status.setToolTipText(remarks.isEmpty() ? null : text);
    status.putClientProperty(
        FlatClientProperties.STYLE_CLASS, remarks.isEmpty() ? null : "attention");
  }

  void fail(UserError failure) {
    log.write(Level.WARNING, failure);
    failures = new Workbench.Failures(failures.count() + 1, failure.getMessage());
    try {
      error.say(Banner.textOf(failure));
    } catch (RuntimeException e) {
      // To report this one as well would never end.
      log.write(Level.ERROR, Running.asUserError(e));
    }
  }

  /// Tells of the proposals that [z3ed.workbench.document.Recovery] has made, if any.
  void recovered(List<String> ids) {
    recovered.say(
        ids.isEmpty()
            ? null
            : "The workbench ended with unsaved edits. They wait in Agent Proposals as %s."
                .formatted(String.join(" and ", ids)));
  }

  /// Says why the unsaved edits have no copy, for as long as that is so.
  void uncopied(@Nullable UserError why) {
    if (why != null && !uncopied.isVisible()) {
      log.write(Level.WARNING, why.in("the unsaved edits have no copy"));
    }
    uncopied.say(
        why == null
            ? null
            : "A crash would lose your unsaved edits, as no copy of them can be kept. Save often.\n"
                + Banner.textOf(why));
  }

  /// Takes away the error and the remarks.
  void clear() {
    error.say(null);
    remarks.clear();
    showStatus();
  }

  Workbench.Failures failures() {
    return failures;
  }
}
