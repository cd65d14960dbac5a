package z3ed.harness.script;

import com.fasterxml.jackson.databind.JsonNode;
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
  /// By the answer alone, which for z3ed's own harness is the outcome.
  public static StepResult answered(Step step, JsonNode answer) {
    return new StepResult(
        1,
        step.action().toString(),
        step.text(),
        "",
        answer.path("success").asBoolean() ? Outcome.PASSED : Outcome.FAILED,
        answer.path("message").asText(),
        answer.path("execution_time_ms").asLong(answer.path("elapsed_ms").asLong()),
        answer.path("test_id").asText(),
        StepRunner.value(answer, "expected_value"),
        StepRunner.value(answer, "actual_value"),
        StepRunner.value(answer, "file_path"));
  }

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
