package z3ed.openai;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import z3ed.api.ai.Message;
import z3ed.api.ai.Tokens;
import z3ed.api.ai.ToolCall;
import z3ed.api.store.Json;
import z3ed.http.Assembly;
import z3ed.http.Deltas;
import z3ed.http.Endings;
import z3ed.http.Turns;

/// Joins a stream's deltas into the message that they are pieces of.
final class Completion implements Assembly {

  private final String model;
  private final int place;
  private final ObjectNode message = Json.object().put("role", "assistant");
  private final List<ObjectNode> calls = new ArrayList<>();
  private String ending = "";
  private Tokens tokens = Tokens.NONE;

  /// `place` is the turn's in the conversation.
  Completion(String model, int place) {
    this.model = model;
    this.place = place;
  }

  @Override
  public String add(JsonNode event) {
    if (event.hasNonNull("usage")) {
      tokens =
          new Tokens(
              event.at("/usage/prompt_tokens").asLong(),
              event.at("/usage/completion_tokens").asLong());
    }
    JsonNode choice = event.at("/choices/0");
    if (!choice.path("finish_reason").asText("").isEmpty()) {
      ending = choice.path("finish_reason").asText();
    }
    // A server that cannot stream sends the whole message.
    JsonNode delta = choice.path(choice.has("delta") ? "delta" : "message");
    delta.path("tool_calls").forEach(piece -> Deltas.merge(callOf(piece), piece));
    Deltas.merge(message, delta);
    message.remove("tool_calls");
    return delta.path("content").asText("");
  }

  /// Calls go by their index, but some servers give none, or the same to all.
  private ObjectNode callOf(JsonNode piece) {
    String id = piece.path("id").asText("");
    for (ObjectNode call : calls.reversed()) {
      if (call.path("index").equals(piece.path("index"))
          && (id.isEmpty() || id.equals(call.path("id").asText(id)))) {
        return call;
      }
    }
    calls.add(Json.object());
    return calls.getLast();
  }

  @Override
  public Message.Assistant finish(String text) {
    if (!message.path("refusal").asText().isEmpty()) {
      throw Endings.refused(message.path("refusal").asText());
    }
    return switch (ending) {
      case "stop", "tool_calls" -> turn(text);
      case "" -> throw Endings.cutShort();
      case "length" -> throw Endings.truncated();
      case "content_filter" -> throw Endings.refused("the server's content filter stopped it");
      default -> throw Endings.unfinished(ending);
    };
  }

  private Message.Assistant turn(String text) {
    var made = new ArrayList<ToolCall>();
    for (ObjectNode call : calls) {
      if (call.path("id").asText().isEmpty()) {
        call.put("id", Turns.id(place, made.size()));
      }
      JsonNode given = call.at("/function/arguments");
      String arguments = given.isObject() ? given.toString() : given.asText();
      made.add(
          new ToolCall(
              call.path("id").asText(),
              call.at("/function/name").asText(),
              arguments.isBlank() ? "{}" : arguments));
      ObjectNode function =
          call.get("function") instanceof ObjectNode known ? known : Json.object();
      function.put("arguments", Turns.arguments(arguments).isEmpty() ? "{}" : arguments);
      call.put("type", "function").set("function", function);
      message.withArrayProperty("tool_calls").add(call.<ObjectNode>without("index"));
    }
    return new Message.Assistant(text, made, message.put("content", text), model, tokens);
  }
}
