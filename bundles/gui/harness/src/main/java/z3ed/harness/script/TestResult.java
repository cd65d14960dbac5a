package z3ed.harness.script;

import java.util.List;
import z3ed.api.Text;

/// What came of a test, at its last attempt.
///
/// @param message why it did not pass, or ""
/// @param steps those that were run
public record TestResult(
    String id,
    String group,
    String name,
    Outcome outcome,
    String message,
    int attempts,
    long durationMs,
    List<StepResult> steps) {
  public boolean passed() {
    return outcome == Outcome.PASSED;
  }

  String heading() {
    return "%s %s (%s)"
        .formatted(
            outcome.mark(),
            Text.oneLine(id),
            outcome == Outcome.SKIPPED
                ? "skipped: " + Text.oneLine(message)
                : durationMs + " ms" + (attempts > 1 ? ", attempt " + attempts : ""));
  }
}
