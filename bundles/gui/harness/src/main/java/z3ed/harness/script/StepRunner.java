package z3ed.harness.script;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.store.Json;

/// Runs a step to its true outcome. yaze's harness answers "queued" at once, so the outcome is
/// always asked for by its test id.
public record StepRunner(HarnessTransport.Driver driver) {
  private static final Duration POLL = Duration.ofMillis(20);
  private static final int USUAL_WAIT_MS = 5000;
  private static final String OUT_OF_TIME =
      "the test ran out of time %s this step; --timeout gives it more";

  /// What the harness made of a step.
  private record Ending(boolean passed, boolean timedOut, String message) {}

  /// Throws only if the thread is interrupted.
  ///
  /// @param left how long it may take
  public StepResult run(Step step, int number, Duration left) {
    long start = System.nanoTime();
    JsonNode answer = Json.object();
    Outcome outcome;
    String message;
    try {
      if (!left.isPositive()) {
        outcome = Outcome.FAILED;
        message = OUT_OF_TIME.formatted("before");
      } else {
        ObjectNode request = within(step, left);
        answer = driver.perform(step.action().operation(), request);
        Ending ending = await(answer, start + left.toNanos());
        Optional<String> objection =
            ending.timedOut() && !request.equals(step.request())
                ? Optional.of(OUT_OF_TIME.formatted("during") + ". " + ending.message())
                : step.expected().objection(ending.passed(), ending.timedOut(), ending.message());
        outcome = objection.isEmpty() ? Outcome.PASSED : Outcome.FAILED;
        message = objection.orElse(ending.message());
      }
    } catch (UserError e) {
      outcome = Outcome.ERROR;
      message = e.getMessage();
    }
    if (Thread.currentThread().isInterrupted()) {
      throw UserError.cancelled(null);
    }
    long millis = Duration.ofNanos(System.nanoTime() - start).toMillis();
    String testId = answer.path("test_id").asText();
    return new StepResult(
        number,
        step.action().toString(),
        step.text(),
        step.place(),
        outcome,
        message,
        millis,
        testId,
        value(answer, "expected_value"),
        value(answer, "actual_value"),
        outcome == Outcome.FAILED
            ? pictureOf(testId).or(() -> ask("Screenshot", Json.object(), "file_path")).orElse(null)
            : value(answer, "file_path"));
  }

  private static ObjectNode within(Step step, Duration left) {
    boolean tooLong =
        step.action() == Action.WAIT
            && step.request().path("timeout_ms").asInt(USUAL_WAIT_MS) > left.toMillis();
    return tooLong
        ? step.request().deepCopy().put("timeout_ms", Math.max(1, left.toMillis()))
        : step.request();
  }

  static @Nullable String value(JsonNode answer, String key) {
    String text = answer.path(key).asText();
    return text.isEmpty() || text.equals("(async)") ? null : text;
  }

  private Ending await(JsonNode answer, long deadline) {
    String message = answer.path("message").asText();
    var told = new Ending(answer.path("success").asBoolean(), false, message);
    boolean queued = told.passed() && message.startsWith("Queued ");
    if (answer.path("test_id").asText().isEmpty()) {
      return told;
    }
    while (true) {
      JsonNode state;
      try {
        state =
            driver.perform("GetTestStatus", Json.object().set("test_id", answer.get("test_id")));
      } catch (UserError e) {
        if (queued) {
          throw e;
        }
        // The step may have been the one that closes the workbench.
        return told;
      }
      String stored = state.path("error_message").asText();
      String said = stored.isEmpty() || (!queued && !told.passed()) ? message : stored;
      switch (state.path("status").asText().replace("TEST_STATUS_", "")) {
        case "PASSED" -> {
          return new Ending(true, false, said);
        }
        case "FAILED" -> {
          return new Ending(false, false, said);
        }
        case "TIMEOUT" -> {
          return new Ending(false, true, said);
        }
        case "QUEUED", "RUNNING" -> {
          if (System.nanoTime() - deadline > 0) {
            throw new UserError("the test ran out of time before the harness finished this step");
          }
          Runner.pause(POLL);
        }
        default -> {
          if (queued) {
            throw new UserError("the harness has lost the step's outcome: " + stored);
          }
          return told;
        }
      }
    }
  }

  /// The picture that the harness took when the step of that id failed.
  public Optional<String> pictureOf(String testId) {
    return ask("GetTestResults", Json.object().put("test_id", testId), "screenshot_path");
  }

  private Optional<String> ask(String operation, JsonNode request, String key) {
    try {
      return Optional.ofNullable(value(driver.perform(operation, request), key));
    } catch (UserError _) {
      // The failure matters more than its picture.
      return Optional.empty();
    }
  }
}
