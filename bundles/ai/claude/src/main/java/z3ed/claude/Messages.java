package z3ed.claude;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import z3ed.api.ai.Conversation;
import z3ed.api.ai.Image;
import z3ed.api.ai.Message;
import z3ed.api.ai.ToolResult;
import z3ed.api.store.Json;
import z3ed.http.Turns;

/// A conversation as Claude takes it. Its thinking is signed together with all before it, so a
/// message must come out the same in every request.
final class Messages {
  private Messages() {}

  static ObjectNode of(Conversation conversation) {
    ObjectNode request = Json.object();
    if (!conversation.system().isEmpty()) {
      request.put("system", conversation.system());
    }
    conversation
        .tools()
        .forEach(tool ->
            request.withArrayProperty("tools").add(Turns.declaration(tool, "input_schema")));
    ArrayNode list = request.putArray("messages");
    Turns.of(conversation).forEach(message -> list.add(json(message)));
    return request;
  }

  private static JsonNode json(Message message) {
    ObjectNode json = Json.object().put("role", "user");
    switch (message) {
      case Message.User user -> add(user.withContext(), user.images(), json);
      case Message.Assistant turn -> {
        if (turn.raw() != null) {
          return turn.raw();
        }
        add(turn.text(), List.of(), json.put("role", "assistant"));
        turn.calls()
            .forEach(call ->
                block("tool_use", json)
                    .put("id", call.id())
                    .put("name", call.name())
                    .set("input", Turns.arguments(call.arguments())));
      }
      case Message.Results(List<ToolResult> results) ->
          results.forEach(result ->
              add(
                  result.text(),
                  result.images(),
                  block("tool_result", json)
                      .put("tool_use_id", result.call().id())
                      .put("is_error", result.failed())));
    }
    return json;
  }

  /// A blank text block is refused.
  private static void add(String text, List<Image> images, ObjectNode parent) {
    if (!text.isBlank()) {
      block("text", parent).put("text", text);
    }
    images.forEach(image ->
        block("image", parent)
            .putObject("source")
            .put("type", "base64")
            .put("media_type", image.mediaType())
            .put("data", image.base64()));
  }

  private static ObjectNode block(String type, ObjectNode parent) {
    return parent.withArrayProperty("content").addObject().put("type", type);
  }
}
