package z3ed.ollama;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import z3ed.api.ai.Message;
import z3ed.api.ai.Tokens;
import z3ed.api.ai.ToolCall;
import z3ed.api.store.Json;
import z3ed.http.Assembly;
import z3ed.http.Deltas;
import z3ed.http.Endings;
import z3ed.http.Turns;

/// Joins the lines of a reply from `/api/chat`.
final class Chunks implements Assembly {
  private final String model;
  private final int place;
  private final ObjectNode message = Json.object();
  private JsonNode last = Json.object();

  /// `place` is the turn's in the conversation.
  Chunks(String model, int place) {
    this.model = model;
    this.place = place;
  }

  @Override
  public String add(JsonNode event) {
    last = event;
    Deltas.merge(message, event.path("message"));
    return event.at("/message/content").asText("");
  }

  @Override
  public Message.Assistant finish(String text) {
    String ending = last.path("done_reason").asText();
    if (!last.path("done").asBoolean()) {
      throw Endings.cutShort().hint("Ollama also gives up on a model that repeats itself");
    } else if (ending.equals("length")) {
      throw Endings.truncated().hint(Ollama.MORE_CONTEXT);
    } else if (!ending.equals("stop")) {
      throw Endings.unfinished(ending);
    }
    var calls = new ArrayList<ToolCall>();
    for (JsonNode call : message.path("tool_calls")) {
      JsonNode arguments = call.at("/function/arguments");
      calls.add(
          new ToolCall(
              call.path("id").asText(Turns.id(place, calls.size())),
              call.at("/function/name").asText(),
              arguments.isObject() ? arguments.toString() : "{}"));
    }
    return new Message.Assistant(
        text,
        calls,
        message,
        model,
        new Tokens(last.path("prompt_eval_count").asLong(), last.path("eval_count").asLong()));
  }
}
