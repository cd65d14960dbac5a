package z3ed.harness.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.store.Json;
import z3ed.harness.script.Runner;

@Verb("agent test status")
@Command(
    description = "Tell how a step that a running workbench was sent stands. Exit 1 if it failed.")
public final class ShowStatus implements Action<ShowStatus.Status> {
  private static final Duration POLL = Duration.ofMillis(100);

  @Mixin WhichTest which;

  @Option(names = "--follow", description = "Wait until it has ended, as long as --timeout allows.")
  boolean follow;

  @Mixin Endpoint endpoint;

  record Status(
      String testId,
      String status,
      int executionTimeMs,
      String message,
      List<String> assertionFailures)
      implements Report {
    boolean isOver() {
      return !status.matches("queued|running");
    }

    @Override
    public String text() {
      return Stream.concat(
              Stream.of(
                  testId + ": " + status + (isOver() ? " (%d ms)".formatted(executionTimeMs) : ""),
                  message),
              assertionFailures.stream())
          .filter(line -> !line.isEmpty())
          .distinct()
          .map(Text::oneLine)
          .collect(Collectors.joining("\n"));
    }
  }

  @Override
  public Status run(Invocation caller) {
    long deadline = System.nanoTime() + endpoint.timeout().toNanos();
    try (var harness = endpoint.connect(caller)) {
      String id = which.id(harness);
      Status status = ask(harness, id);
      while (follow && !status.isOver() && System.nanoTime() - deadline < 0) {
        Runner.pause(POLL);
        caller.checkCancelled();
        status = ask(harness, id);
      }
      if ((follow || status.isOver()) && !status.status().equals("passed")) {
        caller.markFailed();
      }
      return status;
    }
  }

  private static Status ask(HarnessTransport.Driver harness, String id) {
    JsonNode json = harness.perform("GetTestStatus", Json.object().put("test_id", id));
    String status =
        json.path("status").asText().replace("TEST_STATUS_", "").toLowerCase(Locale.ROOT);
    if (status.matches("|unspecified")) {
      throw new UserError("this workbench has no test " + id)
          .hint("`z3ed agent test list` shows those that it keeps");
    }
    return new Status(
        id,
        status,
        json.path("execution_time_ms").asInt(),
        json.path("error_message").asText(),
        json.path("assertion_failures").valueStream().map(JsonNode::asText).toList());
  }
}
