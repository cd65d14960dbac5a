package z3ed.harness.script;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;

/// How a step should end.
///
/// @param timesOut for one that should fail: whether by a wait's running out, if that matters
/// @param message a part of what the harness should say, or ""
public record Expectation(boolean passes, @Nullable Boolean timesOut, String message) {
  public static final Expectation PASS = new Expectation(true, null, "");
  static final Expectation FAILURE = new Expectation(false, null, "");

  /// Reads an `expect`. yaze stores `success: true` for a step that failed after it was queued, so
  /// `status` wins, and a message that only says "Queued" tells nothing of the outcome.
  static Expectation read(JsonNode expect) {
    if (!expect.isObject()) {
      throw new UserError("`expect` should hold `success`, `status` or `message`");
    }
    expect
        .fieldNames()
        .forEachRemaining(key -> {
          if (!key.matches("success|status|message|assertion_failures|metrics")) {
            throw new UserError(
                "unknown key `%s`; `expect` takes: success, status, message".formatted(key));
          }
        });
    String said = expect.path("message").asText();
    String message = said.startsWith("Queued ") ? "" : said;
    return switch (expect.path("status").asText().toLowerCase(Locale.ROOT)) {
      case "passed", "success" -> new Expectation(true, null, message);
      case "failed", "fail" -> new Expectation(false, false, message);
      case "timeout" -> new Expectation(false, true, message);
      case String _ when expect.has("success") ->
          new Expectation(StepReader.flag("success", expect.get("success")), null, message);
      case "", "queued", "running" -> new Expectation(true, null, message);
      default ->
          throw new UserError(
              "`status` cannot be %s; it is one of: passed, failed, timeout"
                  .formatted(expect.get("status")));
    };
  }

  /// What is wrong with a step that ended so, if anything is.
  Optional<String> objection(boolean passed, boolean timedOut, String said) {
    if (passed != passes) {
      return Optional.of(passed ? "it should have failed, but: " + said : said);
    } else if (timesOut != null && timesOut != timedOut) {
      return Optional.of("it should %shave timed out: %s".formatted(timesOut ? "" : "not ", said));
    } else if (!timeless(said).contains(timeless(message))) {
      return Optional.of("it should have said \"%s\", but: %s".formatted(message, said));
    }
    return Optional.empty();
  }

  /// No wait takes the same time twice.
  private static String timeless(String message) {
    return message.replaceAll("after \\d+ ?ms", "after N ms");
  }
}
