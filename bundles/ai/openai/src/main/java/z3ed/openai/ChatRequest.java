package z3ed.openai;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import z3ed.api.ai.Conversation;
import z3ed.api.ai.Image;
import z3ed.api.ai.Message;
import z3ed.api.ai.ToolResult;
import z3ed.api.store.Json;
import z3ed.http.Turns;

/// A conversation as Chat Completions takes it.
final class ChatRequest {
  private ChatRequest() {}

  static ObjectNode of(String model, Conversation conversation, List<Message> messages) {
    ObjectNode request = Turns.chatRequest(model, conversation);
    request.putObject("stream_options").put("include_usage", true);
    ArrayNode list = request.withArrayProperty("messages");
    for (Message message : Turns.withPicturesApart(messages)) {
      switch (message) {
        case Message.User user -> list.add(user(user.withContext(), user.images()));
        case Message.Assistant turn ->
            list.add(Turns.chatTurn(turn, arguments -> TextNode.valueOf(arguments.toString())));
        case Message.Results(List<ToolResult> results) ->
            results.forEach(result ->
                list.addObject()
                    .put("role", "tool")
                    .put("tool_call_id", result.call().id())
                    .put("content", result.text()));
      }
    }
    return request;
  }

  private static ObjectNode user(String text, List<Image> images) {
    ObjectNode message = Json.object().put("role", "user");
    if (images.isEmpty()) {
      return message.put("content", text);
    }
    ArrayNode parts = message.putArray("content");
    parts.addObject().put("type", "text").put("text", text);
    images.forEach(image ->
        parts
            .addObject()
            .put("type", "image_url")
            .putObject("image_url")
            .put("url", "data:" + image.mediaType() + ";base64," + image.base64()));
    return message;
  }
}
