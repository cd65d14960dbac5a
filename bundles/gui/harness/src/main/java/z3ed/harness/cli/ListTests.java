package z3ed.harness.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.Times;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.store.Json;

@Verb("agent test list")
@Command(
    description =
        "List the steps that a running workbench was sent, newest first, and how often each passed.")
public final class ListTests implements Action<ListTests.Listing> {
  private static final int LARGEST_PAGE = 500;

  @Option(names = "--category", paramLabel = "NAME", description = "Only those of this category.")
  String category = "";

  @Option(names = "--limit", paramLabel = "N", description = "At most so many. The default is 100.")
  int limit = 100;

  @Mixin Endpoint endpoint;

  record Row(
      String testId,
      String name,
      String category,
      long lastRunMs,
      int totalRuns,
      int passCount,
      int failCount,
      int averageDurationMs) {}

  record Listing(List<Row> tests, int totalCount) implements Report {
    @Override
    public String text() {
      if (tests.isEmpty()) {
        return "No tests.";
      }
      var table = new Table("ID", "LAST RUN", "PASSED", "AVERAGE", "NAME");
      for (Row row : tests) {
        table.row(
            row.testId(),
            Times.local(Instant.ofEpochMilli(row.lastRunMs())),
            row.passCount() + " of " + row.totalRuns(),
            row.averageDurationMs() + " ms",
            row.name());
      }
      return table
          + (totalCount > tests.size()
              ? "\n%d of %d; --limit shows more.".formatted(tests.size(), totalCount)
              : "");
    }
  }

  @Override
  public Listing run(Invocation caller) {
    JsonNode request =
        Json.object()
            .put("category_filter", category)
            .put("page_size", Numbers.within("--limit", limit, 1, LARGEST_PAGE));
    try (var harness = endpoint.connect(caller)) {
      JsonNode page = harness.perform("ListTests", request);
      return new Listing(
          page.path("tests").valueStream().map(ListTests::row).toList(),
          page.path("total_count").asInt());
    }
  }

  private static Row row(JsonNode json) {
    return new Row(
        json.path("test_id").asText(),
        json.path("name").asText(),
        json.path("category").asText(),
        json.path("last_run_timestamp_ms").asLong(),
        json.path("total_runs").asInt(),
        json.path("pass_count").asInt(),
        json.path("fail_count").asInt(),
        json.path("average_duration_ms").asInt());
  }
}
