package z3ed.gemini;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import z3ed.api.ai.Conversation;
import z3ed.api.ai.Image;
import z3ed.api.ai.Message;
import z3ed.api.ai.ToolCall;
import z3ed.api.ai.ToolResult;
import z3ed.api.store.Json;
import z3ed.http.Turns;

/// A conversation as Gemini takes it.
final class Contents {
  /// What Google says to put on a call that Gemini did not write.
  private static final String UNSIGNED = "skip_thought_signature_validator";

  private Contents() {}

  static ObjectNode of(Conversation conversation) {
    ObjectNode request = Json.object();
    if (!conversation.system().isEmpty()) {
      add(conversation.system(), request.putObject("systemInstruction"));
    }
    if (!conversation.tools().isEmpty()) {
      ArrayNode list = request.putArray("tools").addObject().putArray("functionDeclarations");
      conversation
          .tools()
          .forEach(tool -> list.add(Turns.declaration(tool, "parametersJsonSchema")));
    }
    ArrayNode contents = request.putArray("contents");
    Turns.of(conversation).forEach(message -> contents.add(content(message)));
    return request;
  }

  private static JsonNode content(Message message) {
    ObjectNode content = Json.object().put("role", "user");
    switch (message) {
      case Message.User user -> {
        add(user.withContext(), content);
        add(user.images(), content);
      }
      case Message.Assistant turn -> {
        if (turn.raw() != null) {
          return turn.raw();
        }
        add(turn.text(), content.put("role", "model"));
        turn.calls()
            .forEach(call ->
                named(
                        call,
                        part(content).put("thoughtSignature", UNSIGNED).putObject("functionCall"))
                    .set("args", Turns.arguments(call.arguments())));
      }
      case Message.Results(List<ToolResult> results) -> {
        for (ToolResult result : results) {
          ObjectNode response = named(result.call(), part(content).putObject("functionResponse"));
          response.putObject("response").put(result.failed() ? "error" : "output", result.text());
          add(result.images(), response);
        }
      }
    }
    return content;
  }

  private static ObjectNode named(ToolCall call, ObjectNode json) {
    return (call.id().isEmpty() ? json : json.put("id", call.id())).put("name", call.name());
  }

  private static void add(String text, ObjectNode parent) {
    if (!text.isEmpty()) {
      part(parent).put("text", text);
    }
  }

  private static void add(List<Image> images, ObjectNode parent) {
    images.forEach(image ->
        part(parent)
            .putObject("inlineData")
            .put("mimeType", image.mediaType())
            .put("data", image.base64()));
  }

  private static ObjectNode part(ObjectNode parent) {
    return parent.withArrayProperty("parts").addObject();
  }
}
