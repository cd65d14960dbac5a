package z3ed.harness.script;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport;

/// Runs a suite's tests in turn.
///
/// @param limit how long a test may take, unless its suite says
/// @param stopAtFailure whether a test ends at its first failed step. It always does at an error
public record Runner(
    HarnessTransport.Driver driver, Duration limit, boolean stopAtFailure, Listener listener) {
  /// A harness that can start anew.
  public interface Stage extends HarnessTransport.Driver {
    /// Called before each attempt at a test.
    void reset();
  }

  /// Follows a run, on its thread. The time that it takes does not count against a test.
  public interface Listener {
    Listener NONE = new Listener() {};

    /// `index` counts the test's steps from 0.
    default void starting(Suite.Test test, int index) {}

    default void ended(StepResult result) {}
  }

  /// Throws [UserError] if the thread is interrupted.
  public static void pause(Duration time) {
    try {
      Thread.sleep(time);
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
  }

  public SuiteResult run(Suite suite) {
    long start = System.nanoTime();
    var results = new ArrayList<TestResult>();
    var broken = new HashSet<String>();
    for (Suite.Group group : suite.groups()) {
      Optional<String> lacking = group.dependsOn().stream().filter(broken::contains).findFirst();
      lacking.ifPresent(_ -> broken.add(group.name()));
      for (Suite.Test test : group.tests()) {
        results.add(
            lacking
                .map(name ->
                    new TestResult(
                        test.id(),
                        group.name(),
                        test.script().name(),
                        Outcome.SKIPPED,
                        "the group %s did not pass".formatted(name),
                        0,
                        0,
                        List.of()))
                .orElseGet(() -> retrying(suite, group, test)));
        if (!results.getLast().passed()) {
          broken.add(group.name());
        }
      }
    }
    return SuiteResult.of(
        suite.name(), Duration.ofNanos(System.nanoTime() - start).toMillis(), results);
  }

  private TestResult retrying(Suite suite, Suite.Group group, Suite.Test test) {
    for (int attempt = 1; ; attempt++) {
      List<StepResult> steps = attempt(test, Objects.requireNonNullElse(suite.limit(), limit));
      Optional<StepResult> failure = steps.stream().filter(step -> !step.passed()).findFirst();
      if (failure.isEmpty() || attempt > suite.retries()) {
        return new TestResult(
            test.id(),
            group.name(),
            test.script().name(),
            failure.map(StepResult::outcome).orElse(Outcome.PASSED),
            failure.map(StepResult::why).orElse(""),
            attempt,
            steps.stream().mapToLong(StepResult::durationMs).sum(),
            steps);
      }
    }
  }

  private List<StepResult> attempt(Suite.Test test, Duration allowed) {
    if (driver instanceof Stage stage) {
      stage.reset();
    }
    var runner = new StepRunner(driver);
    var results = new ArrayList<StepResult>();
    Duration left = allowed;
    for (Step step : test.script().steps()) {
      listener.starting(test, results.size());
      long start = System.nanoTime();
      StepResult result = runner.run(step, results.size() + 1, left);
      left = left.minusNanos(System.nanoTime() - start);
      results.add(result);
      listener.ended(result);
      if (result.outcome() == Outcome.ERROR
          || (!result.passed() && (stopAtFailure || !left.isPositive()))) {
        break;
      }
    }
    return results;
  }
}
