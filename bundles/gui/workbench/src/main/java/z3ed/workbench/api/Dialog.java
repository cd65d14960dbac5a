package z3ed.workbench.api;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;
import z3ed.api.workspace.Verdict;

/// A question over the window. Any choice closes it, and Escape takes the first.
///
/// @param title its window's name
/// @param choices from left to right; Enter takes the last
public record Dialog(String title, JComponent content, List<Choice> choices) {
  /// The title of the question before unsaved edits are left.
  public static final String UNSAVED = "Unsaved Changes";

  public static final Choice CANCEL = new Choice("Cancel", () -> {});
  public static final Choice CLOSE = new Choice("Close", () -> {});

  /// Asks before `action`, whose button says `verb`.
  public static Dialog confirm(String title, String text, String verb, Runnable action) {
    return confirm(title, Widgets.text(text), verb, action);
  }

  public static Dialog confirm(String title, JComponent content, String verb, Runnable action) {
    return new Dialog(title, content, List.of(CANCEL, new Choice(verb, action)));
  }

  /// Asks for the reason to go ahead in spite of the policies.
  public static Dialog override(Verdict verdict, String verb, Consumer<String> action) {
    var reason = Widgets.named("input:Reason", new JTextField(36));
    return new Dialog(
        "Override Policy Violations",
        new Form()
            .wide(Widgets.text(objections(verdict) + "\n\nThe override and its reason are logged."))
            .row("Reason", reason),
        List.of(
            CANCEL,
            new Choice(
                "Override and " + verb, () -> action.accept(reason.getText().strip()), reason)));
  }

  /// A line for each.
  public static String objections(Verdict verdict) {
    return verdict.objections().stream()
        .map(objection -> "• (%s) %s".formatted(objection.severity(), objection))
        .collect(joining("\n"));
  }

  /// A button.
  ///
  /// @param needs a field that must not be blank for it to be enabled
  public record Choice(String label, Runnable action, @Nullable JTextComponent needs) {
    public Choice(String label, Runnable action) {
      this(label, action, null);
    }
  }
}
