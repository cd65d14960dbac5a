package z3ed.harness.script;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import z3ed.api.harness.HarnessTransport;

/// Runs a suite's tests in turn, on one workbench.
///
/// @param limit how long a test may take, unless its suite says
/// @param stopAtFailure whether a test ends at its first failed step. It always does at an error
/// @param pace the pause before each step, for a person who watches. It does not count as time
/// @param listener hears of each step as it ends

public record Runner(
    HarnessTransport.Driver driver,
    Duration limit,
    boolean stopAtFailure,
    Duration pace,
    BiConsumer<Suite.Test, StepResult> listener) {

  public static Runner quiet(
      HarnessTransport.Driver driver, Duration limit, boolean stopAtFailure) {
    return new Runner(driver, limit, stopAtFailure, Duration.ZERO, (_, _) -> {});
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
    var runner = new StepRunner(driver);
    var results = new ArrayList<StepResult>();
    Duration left = allowed;
    for (Step step : test.script().steps()) {
      StepRunner.pause(pace);
      long start = System.nanoTime();
      StepResult result = runner.run(step, results.size() + 1, left);
      left = left.minusNanos(System.nanoTime() - start);
      results.add(result);
      listener.accept(test, result);
      if (result.outcome() == Outcome.ERROR
          || (!result.passed() && (stopAtFailure || !left.isPositive()))) {
        break;
      }
    }
    return results;
  }
}
