package z3ed.gemini;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import z3ed.api.ai.Message;
import z3ed.api.ai.Tokens;
import z3ed.api.ai.ToolCall;
import z3ed.api.store.Json;
import z3ed.http.Assembly;
import z3ed.http.Endings;

/// Gathers the parts of Gemini's reply. Any of them may be signed, so none is merged with another.
final class Candidate implements Assembly {
  private static final JsonNode NOTHING = Json.object().put("text", "");

  private final String model;
  private final ObjectNode content = Json.object().put("role", "model");
  private String ending = "";
  private Tokens tokens = Tokens.NONE;

  Candidate(String model) {
    this.model = model;
  }

  @Override
  public String add(JsonNode event) {
    String blocked = event.at("/promptFeedback/blockReason").asText("");
    if (!blocked.isEmpty()) {
      throw Endings.refused("the request was blocked as " + blocked);
    }
    JsonNode usage = event.path("usageMetadata");
    if (usage.has("promptTokenCount")) {
      tokens =
          new Tokens(
              usage.path("promptTokenCount").asLong(),
              usage.path("candidatesTokenCount").asLong()
                  + usage.path("thoughtsTokenCount").asLong());
    }
    ending = event.at("/candidates/0/finishReason").asText(ending);
    var words = new StringBuilder();
    for (JsonNode part : event.at("/candidates/0/content/parts")) {
      if (!part.equals(NOTHING)) {
        content.withArrayProperty("parts").add(part);
      }
      if (!part.path("thought").asBoolean()) {
        words.append(part.path("text").asText(""));
      }
    }
    return words.toString();
  }

  @Override
  public Message.Assistant finish(String text) {
    return switch (ending) {
      case "STOP" -> new Message.Assistant(text, calls(), content, model, tokens);
      case "" -> throw Endings.cutShort();
      case "MAX_TOKENS", "CONTINUATION" -> throw Endings.truncated();
      case "SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII" ->
          throw Endings.refused(ending);
      default -> throw Endings.unfinished(ending);
    };
  }

  private List<ToolCall> calls() {
    return content
        .path("parts")
        .valueStream()
        .map(part -> part.path("functionCall"))
        .filter(JsonNode::isObject)
        .map(call ->
            new ToolCall(
                call.path("id").asText(""),
                call.path("name").asText(),
                call.hasNonNull("args") ? call.path("args").toString() : "{}"))
        .toList();
  }
}
