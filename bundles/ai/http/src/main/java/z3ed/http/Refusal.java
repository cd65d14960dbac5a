package z3ed.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import z3ed.api.Text;
import z3ed.api.UserError;

/// A server's error: a bad status, or an error in the midst of a stream.
///
/// @param headers by their names in lower case
/// @param error the body's `error`, else its `message`, else all of it as text
public record Refusal(int status, Map<String, String> headers, JsonNode error) {
  private static final int LONGEST = 500;

  static Refusal of(int status, Map<String, String> headers, String body) {
    try {
      JsonNode json = Events.parse(body);
      return new Refusal(
          status,
          headers,
          json.hasNonNull("error")
              ? json.get("error")
              : TextNode.valueOf(json.path("message").asText(body)));
    } catch (UserError _) {
      return new Refusal(status, headers, TextNode.valueOf(body));
    }
  }

  /// In the server's own words.
  public String message() {
    String text =
        Text.oneLine(
            (error.isTextual() ? error.asText() : error.path("message").asText(error.toString()))
                .strip());
    return Text.shortened(text, LONGEST);
  }

  /// Whether any part of the error matches, in any case.
  public boolean mentions(String pattern) {
    return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(error.toString()).find();
  }

  public boolean isOverflow() {
    return status != 429
        && mentions(
            "context[ _](length|size|window)|prompt is too long|maximum number of tokens|request_too_large");
  }

  /// The rule that Anthropic and OpenAI share.
  public boolean isUsuallyPassing() {
    return Optional.ofNullable(headers.get("x-should-retry"))
        .map(Boolean::parseBoolean)
        .orElse(status == 408 || status == 409 || status == 429 || status >= 500);
  }

  public Optional<Duration> retryAfter() {
    String after = headers.getOrDefault("retry-after", "");
    return seconds(headers.getOrDefault("retry-after-ms", ""))
        .map(time -> time.dividedBy(1000))
        .or(() -> seconds(after))
        .or(() -> until(after));
  }

  /// Nothing if `text` is not a number.
  public static Optional<Duration> seconds(String text) {
    return text.matches("\\d+(\\.\\d+)?")
        ? Optional.of(Duration.ofMillis((long) (Double.parseDouble(text) * 1000)))
        : Optional.empty();
  }

  private static Optional<Duration> until(String date) {
    try {
      Duration left =
          Duration.between(
              Instant.now(), ZonedDateTime.parse(date, DateTimeFormatter.RFC_1123_DATE_TIME));
      return Optional.of(left.isNegative() ? Duration.ZERO : left);
    } catch (DateTimeException _) {
      return Optional.empty();
    }
  }
}
