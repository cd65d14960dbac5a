package z3ed.harness.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.StringJoiner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Text;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.store.Json;

@Verb("agent test results")
@Command(
    description =
        "Show what a running workbench kept of a step: its checks, log and screenshot. Exit 1 if it failed.")
public final class ShowResults implements Action<ShowResults.Results> {
  @Mixin WhichTest which;

  @Option(names = "--include-logs", description = "Its log too.")
  boolean includeLogs;

  @Mixin Endpoint endpoint;

  record Check(
      String description, boolean passed, String expected, String actual, String message) {}

  record Results(
      String testId,
      String name,
      boolean success,
      int durationMs,
      List<Check> assertions,
      List<String> logs,
      String screenshot)
      implements Report {
    @Override
    public String text() {
      var table = new Table();
      for (Check check : assertions) {
        table.row(check.passed() ? "  ✓" : "  ✗", check.description(), check.message());
        if (!check.passed() && !check.expected().isEmpty()) {
          table.row("", "  expected", check.expected()).row("", "  actual", check.actual());
        }
      }
      var lines = new StringJoiner("\n");
      lines.add(
          Text.oneLine(
              "%s: %s (%d ms)".formatted(name, success ? "passed" : "failed", durationMs)));
      if (!assertions.isEmpty()) {
        lines.add(table.toString());
      }
      logs.forEach(line -> lines.add("  " + Text.oneLine(line)));
      return lines + (screenshot.isEmpty() ? "" : "\nScreenshot: " + Text.oneLine(screenshot));
    }
  }

  @Override
  public Results run(Invocation caller) {
    try (var harness = endpoint.connect(caller)) {
      String id = which.id(harness);
      JsonNode json =
          harness.perform(
              "GetTestResults", Json.object().put("test_id", id).put("include_logs", includeLogs));
      boolean success = json.path("success").asBoolean();
      if (!success) {
        caller.markFailed();
      }
      return new Results(
          id,
          json.path("test_name").asText(),
          success,
          json.path("duration_ms").asInt(),
          // yaze lists the text of a success as a failed check.
          json.path("assertions")
              .valueStream()
              .map(ShowResults::check)
              .filter(check -> check.passed() || !success)
              .toList(),
          json.path("logs").valueStream().map(JsonNode::asText).toList(),
          json.path("screenshot_path").asText());
    }
  }

  private static Check check(JsonNode json) {
    return new Check(
        json.path("description").asText(),
        json.path("passed").asBoolean(),
        json.path("expected_value").asText(),
        json.path("actual_value").asText(),
        json.path("error_message").asText());
  }
}
