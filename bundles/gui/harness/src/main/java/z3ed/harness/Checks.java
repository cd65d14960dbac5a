package z3ed.harness;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import z3ed.harness.operations.Operations;
import z3ed.harness.widgets.*;
import z3ed.harness.widgets.Target;
import z3ed.workbench.api.Workbench;

/// Wait and Assert. They take no turn, so one client may wait for what another does.
final class Checks {
  private static final int USUAL_TIMEOUT_MS = 5000;
  private static final int USUAL_POLL_MS = 100;

  private final Workbench workbench;
  private final TestRegistry registry;
  private final BooleanSupplier introspection;

  /// For the event thread.
  private final Set<Target> met = new HashSet<>();

  record Wait(String condition, String widgetKey, int timeoutMs, int pollIntervalMs) {}

  record Waited(
      boolean success,
      String message,
      int elapsedMs,
      String testId,
      String resolvedWidgetKey,
      String resolvedPath) {}

  record Assert(String condition, String widgetKey, String failureMessage) {}

  record Asserted(
      boolean success,
      String message,
      String actualValue,
      String expectedValue,
      String testId,
      String resolvedWidgetKey,
      String resolvedPath) {}

  Checks(Workbench workbench, TestRegistry registry, BooleanSupplier introspection) {
    this.workbench = workbench;
    this.registry = registry;
    this.introspection = introspection;
  }

  void addTo(Operations operations) {
    operations.add("Wait", Wait.class, this::await);
    operations.add("Assert", Assert.class, this::check);
  }

  private Waited await(Wait request) {
    String asked = asked(request.condition(), request.widgetKey());
    int timeout = request.timeoutMs() > 0 ? request.timeoutMs() : USUAL_TIMEOUT_MS;
    int poll = request.pollIntervalMs() > 0 ? request.pollIntervalMs() : USUAL_POLL_MS;
    TestRegistry.Run run =
        registry.run(
            "Wait: " + asked,
            new ReentrantLock(),
            () -> {
              var condition =
                  Condition.parse(
                      request.condition(), request.widgetKey(), Condition.Kind.ELEMENT_VISIBLE);
              var clock = new Stopwatch(timeout);
              Condition.Finding found = look(condition);
              while (!found.holds() && clock.pause(poll)) {
                found = look(condition);
              }
              return found.holds()
                  ? step(
                      StepState.Status.PASSED,
                      "Condition '%s' met after %d ms".formatted(asked, clock.elapsed()),
                      found)
                  : step(
                      StepState.Status.TIMEOUT,
                      "Condition '%s' not met after %d ms timeout: %s"
                          .formatted(asked, timeout, found.problem()),
                      found);
            });
    StepState step = run.step();
    return new Waited(
        step.passed(), step.message(), run.duration(), run.id(), step.id(), step.id());
  }

  private Asserted check(Assert request) {
    TestRegistry.Run run =
        registry.run(
            "Assert: " + asked(request.condition(), request.widgetKey()),
            new ReentrantLock(),
            () -> {
              var condition =
                  Condition.parse(request.condition(), request.widgetKey(), Condition.Kind.EXISTS);
              Settling.awaitIfBusy(workbench);
              Condition.Finding found = look(condition);
              String own =
                  request.failureMessage().isBlank() ? "" : request.failureMessage() + ": ";
              return found.holds()
                  ? step(StepState.Status.PASSED, "Assertion passed", found)
                  : step(StepState.Status.FAILED, own + found.problem(), found);
            });
    StepState step = run.step();
    return new Asserted(
        step.passed(),
        step.message(),
        step.actual(),
        step.expected(),
        run.id(),
        step.id(),
        step.id());
  }

  private Condition.Finding look(Condition condition) {
    return EventThread.get(
        () -> condition.check(new Catalog(workbench.root(), introspection.getAsBoolean()), met));
  }

  private static StepState step(StepState.Status status, String message, Condition.Finding found) {
    return new StepState(status, message, found.id(), found.actual(), found.expected());
  }

  private static String asked(String condition, String key) {
    return condition.isBlank() && !key.isBlank() ? "widget_key:" + key : condition;
  }
}
