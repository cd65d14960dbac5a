package z3ed.harness;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.awt.HeadlessException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.*;
import java.util.concurrent.locks.Lock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport.Refusal;
import z3ed.api.store.Json;
import z3ed.harness.operations.Operations;
import z3ed.harness.widgets.*;
import z3ed.workbench.api.Workbench;

/// The last steps that clients took, each of which counts as a test.
final class TestRegistry {
  private static final int KEPT = 200;
  private static final int USUAL_PAGE = 100;
  private static final int LARGEST_PAGE = 500;
  private static final String CATEGORY = "grpc";

  private final Workbench workbench;
  private final Screenshots screenshots;
  private final BooleanSupplier introspection;
  private final SequencedMap<String, Run> runs = new LinkedHashMap<>();
  private long count;

  /// Times are Unix milliseconds, and 0 until they have come.
  record Run(
      String id, String name, Step step, long queued, long started, long completed, Scene scene) {
    int duration() {
      return completed == 0 ? 0 : (int) (completed - started);
    }

    boolean isOver() {
      return completed > 0;
    }

    boolean failed() {
      return isOver() && !step.passed();
    }
  }

  /// What the workbench looked like at a failure.
  record Scene(String screenshot, long size, String context, String widgets) {
    static final Scene NONE = new Scene("", 0, "", "");
  }

  record Lookup(String testId, boolean includeLogs) {}

  record Status(
      String status,
      long queuedAtMs,
      long startedAtMs,
      long completedAtMs,
      int executionTimeMs,
      String errorMessage,
      List<String> assertionFailures) {}

  record Listing(String categoryFilter, int pageSize, String pageToken) {}

  record Page(List<Summary> tests, String nextPageToken, int totalCount) {}

  record Summary(
      String testId,
      String name,
      String category,
      long lastRunTimestampMs,
      int totalRuns,
      int passCount,
      int failCount,
      int averageDurationMs) {}

  record Results(
      boolean success,
      String testName,
      String category,
      long executedAtMs,
      int durationMs,
      List<Assertion> assertions,
      List<String> logs,
      Map<String, Integer> metrics,
      String screenshotPath,
      long screenshotSizeBytes,
      String failureContext,
      String widgetState) {}

  record Assertion(
      String description,
      boolean passed,
      String expectedValue,
      String actualValue,
      String errorMessage) {}

  TestRegistry(Workbench workbench, Screenshots screenshots, BooleanSupplier introspection) {
    this.workbench = workbench;
    this.screenshots = screenshots;
    this.introspection = introspection;
  }

  void addTo(Operations operations) {
    operations.add("GetTestStatus", Lookup.class, this::status);
    operations.add("ListTests", Listing.class, this::list);
    operations.add("GetTestResults", Lookup.class, this::results);
  }

  /// Takes a step once it has its `turn`. Whatever `work` throws is the step's failure.
  Run run(String name, Lock turn, Supplier<Step> work) {
    long queued = System.currentTimeMillis();
    String id = nextId();
    var _ = keep(new Run(id, name, new Step(Step.Status.QUEUED, "", ""), queued, 0, 0, Scene.NONE));
    turn.lock();
    try {
      long started = System.currentTimeMillis();
      var _ =
          keep(
              new Run(
                  id, name, new Step(Step.Status.RUNNING, "", ""), queued, started, 0, Scene.NONE));
      Step step = attempt(work);
      long completed = System.currentTimeMillis();
      workbench.log(
          Level.DEBUG,
          "%s: %s: %s".formatted(name, step.status(), step.passed() ? step.id() : step.message()));
      return keep(
          new Run(
              id, name, step, queued, started, completed, step.passed() ? Scene.NONE : scene(id)));
    } finally {
      turn.unlock();
    }
  }

  private Step attempt(Supplier<Step> work) {
    try {
      return work.get();
    } catch (UserError e) {
      return new Step(
          Refusal.of(e) == Refusal.DEADLINE_EXCEEDED ? Step.Status.TIMEOUT : Step.Status.FAILED,
          e.getMessage(),
          "");
    } catch (HeadlessException _) {
      return new Step(
          Step.Status.FAILED,
          "That needs a display. To choose in a combo, click it with an item",
          "");
    } catch (RuntimeException e) {
      var trace = new StringWriter();
      e.printStackTrace(new PrintWriter(trace));
      workbench.log(Level.ERROR, trace.toString());
      return new Step(Step.Status.FAILED, "The workbench threw " + e, "");
    }
  }

  private Scene scene(String id) {
    try {
      Path picture = screenshots.keep(id);
      long size = picture.toFile().length();
      return EventThread.get(() -> {
        List<Widget> showing =
            new Catalog(workbench.root(), false).all().stream().filter(Widget::showing).toList();
        String context =
            "Windows: %s. Unsaved edits: %s. Pending tasks: %d."
                .formatted(
                    showing.stream()
                        .filter(widget -> widget.is("window"))
                        .map(Widget::name)
                        .collect(joining(", ")),
                    workbench.isDirty() ? "yes" : "no",
                    workbench.pending());
        var widgets = Json.object();
        if (introspection.getAsBoolean()) {
          showing.forEach(
              widget -> widgets.put(widget.id(), widget.enabled() ? "enabled" : "disabled"));
        }
        return new Scene(picture.toString(), size, context, widgets.toString());
      });
    } catch (RuntimeException e) {
      // The step's own failure is the one to report.
      return new Scene("", 0, "There is no screenshot: " + e.getMessage(), "");
    }
  }

  private synchronized String nextId() {
    return "harness_%d_%d"
        .formatted(ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()), ++count);
  }

  private synchronized Run keep(Run run) {
    runs.put(run.id(), run);
    if (runs.size() > KEPT) {
      runs.values().stream()
          .filter(Run::isOver)
          .findFirst()
          .ifPresent(old -> runs.remove(old.id()));
    }
    return run;
  }

  synchronized int count(Step.Status status) {
    return (int) runs.values().stream().filter(run -> run.step().status() == status).count();
  }

  private synchronized Optional<Run> find(Lookup request) {
    if (request.testId().isBlank()) {
      throw Refusal.INVALID_ARGUMENT.because("test_id is needed");
    }
    return Optional.ofNullable(runs.get(request.testId()));
  }

  private static String unknown(Lookup request) {
    return "Test '%s' not found: the last %d are kept".formatted(request.testId(), KEPT);
  }

  private Status status(Lookup request) {
    return find(request)
        .map(run ->
            new Status(
                "TEST_STATUS_" + run.step().status(),
                run.queued(),
                run.started(),
                run.completed(),
                run.duration(),
                run.step().message(),
                run.failed() ? List.of(run.step().message()) : List.of()))
        .orElseGet(
            () -> new Status("TEST_STATUS_UNSPECIFIED", 0, 0, 0, 0, unknown(request), List.of()));
  }

  private Results results(Lookup request) {
    Run run = find(request).orElseThrow(() -> Refusal.NOT_FOUND.because(unknown(request)));
    Step step = run.step();
    Scene scene = run.scene();
    return new Results(
        step.passed(),
        run.name(),
        CATEGORY,
        run.started(),
        run.duration(),
        run.isOver()
            ? List.of(
                new Assertion(
                    run.name(),
                    step.passed(),
                    step.expected(),
                    step.actual(),
                    step.passed() ? "" : step.message()))
            : List.of(),
        request.includeLogs() && run.isOver() ? List.of(step.message()) : List.of(),
        Map.of("duration_ms", run.duration()),
        scene.screenshot(),
        scene.size(),
        scene.context(),
        scene.widgets());
  }

  private synchronized Page list(Listing request) {
    if (request.pageSize() < 0 || !request.pageToken().matches("\\d{0,9}")) {
      throw Refusal.INVALID_ARGUMENT.because(
          "page_size must not be negative, and page_token must come from an earlier page");
    }
    boolean wanted =
        request.categoryFilter().isEmpty() || request.categoryFilter().equals(CATEGORY);
    List<Summary> all =
        runs.reversed().values().stream()
            .filter(_ -> wanted)
            .collect(groupingBy(Run::name, LinkedHashMap::new, toList()))
            .values()
            .stream()
            .map(TestRegistry::summary)
            .toList();
    int from =
        request.pageToken().isEmpty()
            ? 0
            : Math.min(all.size(), Integer.parseInt(request.pageToken()));
    int to =
        Math.min(
            all.size(),
            from
                + (request.pageSize() == 0
                    ? USUAL_PAGE
                    : Math.min(request.pageSize(), LARGEST_PAGE)));
    return new Page(all.subList(from, to), to < all.size() ? String.valueOf(to) : "", all.size());
  }

  private static Summary summary(List<Run> newestFirst) {
    Run last = newestFirst.getFirst();
    return new Summary(
        last.id(),
        last.name(),
        CATEGORY,
        last.queued(),
        newestFirst.size(),
        (int) newestFirst.stream().filter(run -> run.step().passed()).count(),
        (int) newestFirst.stream().filter(Run::failed).count(),
        (int) newestFirst.stream().filter(Run::isOver).mapToInt(Run::duration).average().orElse(0));
  }
}
