package z3ed.harness.script;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;
import z3ed.api.Text;
import z3ed.api.command.Report;
import z3ed.api.harness.TestSuite;

/// What came of a suite, or of one script.
///
/// @param shown whether its text is only the summary
public record SuiteResult(
    String name,
    boolean success,
    int passed,
    int failed,
    int errors,
    int skipped,
    long durationMs,
    List<TestResult> tests,
    @JsonIgnore boolean shown)
    implements Report {
  static SuiteResult of(String name, long durationMs, List<TestResult> tests) {
    ToIntFunction<Outcome> count =
        outcome -> (int) tests.stream().filter(test -> test.outcome() == outcome).count();
    return new SuiteResult(
        name,
        tests.stream().allMatch(TestResult::passed),
        count.applyAsInt(Outcome.PASSED),
        count.applyAsInt(Outcome.FAILED),
        count.applyAsInt(Outcome.ERROR),
        count.applyAsInt(Outcome.SKIPPED),
        durationMs,
        tests,
        false);
  }

  /// For a person who has seen each step already.
  public SuiteResult asShown() {
    return new SuiteResult(name, success, passed, failed, errors, skipped, durationMs, tests, true);
  }

  /// For a policy, to which a skipped test is one that did not pass.
  public TestSuite.Score score() {
    return new TestSuite.Score(
        passed,
        tests.size(),
        tests.stream()
            .filter(test -> !test.passed())
            .map(test -> test.id() + ": " + test.message())
            .toList());
  }

  /// One script's steps, or else each test and the steps that failed.
  @Override
  public String text() {
    var lines = new StringJoiner("\n");
    for (TestResult test : shown ? List.<TestResult>of() : tests) {
      if (tests.size() == 1) {
        test.steps().forEach(step -> lines.add(step.text()));
      } else {
        lines.add(test.heading());
        test.steps().stream()
            .filter(step -> !step.passed())
            .forEach(step -> lines.add(step.text().indent(2).stripTrailing()));
      }
    }
    return lines.add("").add(summary()).toString();
  }

  public String summary() {
    String ending =
        String.format(
            Locale.ROOT, " %s in %.3f s", success ? "passed" : "failed", durationMs / 1000.0);
    if (tests.size() == 1) {
      return "Test"
          + ending
          + (tests.getFirst().attempts() > 1 ? ", at attempt " + tests.getFirst().attempts() : "")
          + ".";
    }
    return "Suite %s%s: %d of %d tests passed%s."
        .formatted(
            Text.oneLine(name),
            ending,
            passed,
            tests.size(),
            skipped > 0 ? ", %d skipped".formatted(skipped) : "");
  }
}
