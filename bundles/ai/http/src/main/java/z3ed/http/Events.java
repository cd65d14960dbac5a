package z3ed.http;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import z3ed.api.store.Json;

/// Cuts a body into JSON texts: server-sent events, a text a line, or just one.
final class Events {
  private final boolean serverSent;
  private final boolean lineByLine;
  private final StringBuilder pending = new StringBuilder();

  Events(String contentType) {
    serverSent = contentType.startsWith("text/event-stream");
    lineByLine = contentType.startsWith("application/x-ndjson");
  }

  /// The text that `line` completes, if any.
  Optional<String> add(String line) {
    if (!serverSent) {
      pending.append(line).append('\n');
    } else if (line.startsWith("data:")) {
      pending.append(line, "data:".length(), line.length()).append('\n');
    }
    return lineByLine || (serverSent && line.isEmpty()) ? flush() : Optional.empty();
  }

  /// The text that is under way, if any.
  Optional<String> flush() {
    String text = pending.toString().strip();
    pending.setLength(0);
    return text.isEmpty() || text.equals("[DONE]") ? Optional.empty() : Optional.of(text);
  }

  /// Gemini may put an error in an array.
  static JsonNode parse(String text) {
    JsonNode json = Json.tree(text, "the reply");
    return json.isArray() ? json.path(0) : json;
  }
}
