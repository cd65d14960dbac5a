package z3ed.chat.store;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Set;
import java.util.stream.Stream;
import z3ed.api.Text;
import z3ed.api.store.Json;
import z3ed.chat.api.Remark;
import z3ed.chat.api.Remark.Kind;
import z3ed.chat.api.SavedChat;

/// yaze's `agent_chat_history.json`. Its `agent_config` holds keys in plain text, so that is never
/// read or written.
final class YazeHistory {
  private static final int VERSION = 4;

  private YazeHistory() {}

  static JsonNode json(SavedChat chat) {
    ObjectNode json = Json.object().put("version", VERSION);
    ArrayNode messages = json.putArray("messages");
    for (Remark remark : chat.remarks()) {
      messages
          .addObject()
          .put("sender", remark.kind() == Kind.USER ? "user" : "agent")
          .put("message", (remark.kind() == Kind.ERROR ? "error: " : "") + remark.text())
          .put("timestamp", remark.time().toString())
          .put("is_internal", Set.of(Kind.CALL, Kind.RESULT, Kind.REFUSAL).contains(remark.kind()));
    }
    return json;
  }

  static SavedChat read(JsonNode history) {
    var remarks = new ArrayList<Remark>();
    for (JsonNode message : history.path("messages")) {
      Instant time = time(message.path("timestamp").asText());
      String text =
          Stream.of(
                  message.path("message").asText(""),
                  table(message.path("table_data")),
                  message.path("json_pretty").isTextual()
                      ? MarkdownExport.fenced("json", message.path("json_pretty").asText())
                      : "")
              .filter(part -> !part.isBlank())
              .collect(joining("\n\n"));
      Kind speaker = message.path("sender").asText().equals("user") ? Kind.USER : Kind.AGENT;
      if (!text.isEmpty()) {
        remarks.add(
            new Remark(
                message.path("is_internal").asBoolean() ? Kind.RESULT : speaker, text, time));
      }
      message
          .path("warnings")
          .forEach(warning -> remarks.add(new Remark(Kind.WARNING, warning.asText(), time)));
    }
    return SavedChat.of(remarks);
  }

  /// yaze, too, takes a time that it cannot read for the present.
  private static Instant time(String text) {
    try {
      return Instant.parse(text);
    } catch (DateTimeException _) {
      return Instant.now();
    }
  }

  private static String table(JsonNode table) {
    int columns = Math.max(table.path("headers").size(), table.path("rows").path(0).size());
    return columns == 0
        ? ""
        : Stream.concat(
                Stream.of(row(table.path("headers")), "|" + " --- |".repeat(columns)),
                table.path("rows").valueStream().map(YazeHistory::row))
            .collect(joining("\n"));
  }

  private static String row(JsonNode cells) {
    return cells
        .valueStream()
        .map(cell -> cell.isTextual() ? cell.asText() : cell.toString())
        .map(cell -> Text.oneLine(cell).replace("|", "\\|"))
        .collect(joining(" | ", "| ", " |"));
  }
}
