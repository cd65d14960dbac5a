package z3ed.ollama;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import z3ed.api.ai.Conversation;
import z3ed.api.ai.Message;
import z3ed.api.ai.ToolResult;
import z3ed.http.Turns;

/// A conversation as `/api/chat` takes it.
final class ChatRequest {
  private ChatRequest() {}

  static ObjectNode of(String model, Conversation conversation, List<Message> messages) {
    // By default Ollama drops what does not fit, the user's request included, and says nothing.
    ObjectNode request =
        Turns.chatRequest(model, conversation).put("truncate", false).put("shift", false);
    ArrayNode list = request.withArrayProperty("messages");
    for (Message message : Turns.withPicturesApart(messages)) {
      switch (message) {
        case Message.User user -> {
          ObjectNode json = list.addObject().put("role", "user").put("content", user.withContext());
          user.images().forEach(image -> json.withArrayProperty("images").add(image.base64()));
        }
        case Message.Assistant turn -> list.add(Turns.chatTurn(turn, arguments -> arguments));
        case Message.Results(List<ToolResult> results) ->
            results.forEach(result ->
                list.addObject()
                    .put("role", "tool")
                    .put("tool_name", result.call().name())
                    .put("tool_call_id", result.call().id())
                    .put("content", result.text()));
      }
    }
    return request;
  }
}
