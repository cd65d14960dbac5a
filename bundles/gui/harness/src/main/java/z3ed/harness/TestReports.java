package z3ed.harness;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.*;
import z3ed.api.harness.HarnessTransport.Refusal;
import z3ed.harness.TestRegistry.Run;
import z3ed.harness.TestRegistry.Scene;
import z3ed.harness.operations.Operations;
import z3ed.harness.widgets.*;

/// GetTestStatus, GetTestResults and ListTests.
record TestReports(TestRegistry registry) {
  private static final int USUAL_PAGE = 100;
  private static final int LARGEST_PAGE = 500;
  private static final String CATEGORY = "grpc";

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

  void addTo(Operations operations) {
    operations.add("GetTestStatus", Lookup.class, this::status);
    operations.add("ListTests", Listing.class, this::list);
    operations.add("GetTestResults", Lookup.class, this::results);
  }

  private Optional<Run> find(Lookup request) {
    if (request.testId().isBlank()) {
      throw Refusal.INVALID_ARGUMENT.because("test_id is needed");
    }
    return registry.find(request.testId());
  }

  private static String unknown(Lookup request) {
    return "Test '%s' not found: the last %d are kept"
        .formatted(request.testId(), TestRegistry.KEPT);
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
    StepState step = run.step();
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

  private Page list(Listing request) {
    if (request.pageSize() < 0 || !request.pageToken().matches("\\d{0,9}")) {
      throw Refusal.INVALID_ARGUMENT.because(
          "page_size must not be negative, and page_token must come from an earlier page");
    }
    boolean wanted =
        request.categoryFilter().isEmpty() || request.categoryFilter().equals(CATEGORY);
    List<Summary> all =
        registry.newestFirst().stream()
            .filter(_ -> wanted)
            .collect(groupingBy(Run::name, LinkedHashMap::new, toList()))
            .values()
            .stream()
            .map(TestReports::summary)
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
