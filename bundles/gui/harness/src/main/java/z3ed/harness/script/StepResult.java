package z3ed.harness.script;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;

/// What came of a step.
///
/// @param number from 1
/// @param testId under which the harness keeps it, or ""
/// @param screenshot a file on the harness's machine: how things stood at a failure
public record StepResult(
    int number,
    String action,
    String step,
    String place,
    Outcome outcome,
    String message,
    long durationMs,
    String testId,
    @Nullable String expected,
    @Nullable String actual,
    @Nullable String screenshot) {
  public boolean passed() {
    return outcome == Outcome.PASSED;
  }

  /// A line, and for a failure more that say why.
  public String text() {
    var lines = new StringJoiner("\n    ");
    lines.add("%s %s (%d ms)".formatted(outcome.mark(), Text.oneLine(step), durationMs));
    if (!passed()) {
      lines.add(Text.oneLine(why()));
    }
    if (screenshot != null) {
      lines.add("Screenshot: " + Text.oneLine(screenshot));
    }
    return lines.toString();
  }

  /// The message, after where the step is written.
  public String why() {
    return (place.isEmpty() ? "step " + number : place) + ": " + message;
  }
}
