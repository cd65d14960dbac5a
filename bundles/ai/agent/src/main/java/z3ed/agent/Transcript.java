package z3ed.agent;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.ai.Image;
import z3ed.api.ai.Message;
import z3ed.api.ai.Tokens;
import z3ed.api.ai.Tool;
import z3ed.api.ai.ToolCall;
import z3ed.api.ai.ToolResult;
import z3ed.api.store.Json;

/// A conversation so far, and its saved form. Some providers sign their turns together with all
/// before them, so nothing in it ever changes.
///
/// @param provider who wrote the turns; their raw form means nothing to another
record Transcript(String provider, String system, List<Tool> tools, List<Message> messages) {
  static final Transcript EMPTY = new Transcript("", "", List.of(), List.of());

  private static final int VERSION = 1;

  Transcript plus(Message message) {
    return new Transcript(
        provider, system, tools, Stream.concat(messages.stream(), Stream.of(message)).toList());
  }

  /// The same, for `other` to go on with.
  Transcript handedTo(String other) {
    if (other.equals(provider)) {
      return this;
    }
    return new Transcript(
        other,
        system,
        tools,
        messages.stream()
            .map(message ->
                message instanceof Message.Assistant turn
                    ? new Message.Assistant(
                        turn.text(), turn.calls(), null, turn.model(), turn.tokens())
                    : message)
            .toList());
  }

  JsonNode json() {
    ObjectNode json =
        Json.object().put("version", VERSION).put("provider", provider).put("system", system);
    ArrayNode toolList = json.putArray("tools");
    tools.forEach(tool ->
        toolList
            .addObject()
            .put("name", tool.name())
            .put("description", tool.description())
            .set("schema", tool.schema()));
    ArrayNode messageList = json.putArray("messages");
    messages.forEach(message -> write(message, messageList.addObject()));
    return json;
  }

  private static void write(Message message, ObjectNode json) {
    switch (message) {
      case Message.User user ->
          write(
              user.images(),
              json.put("role", "user").put("text", user.text()).put("context", user.context()));
      case Message.Assistant turn -> {
        json.put("role", "assistant")
            .put("text", turn.text())
            .put("model", turn.model())
            .put("input_tokens", turn.tokens().input())
            .put("output_tokens", turn.tokens().output())
            .set("raw", turn.raw());
        turn.calls().forEach(call -> write(call, json.withArrayProperty("calls").addObject()));
      }
      case Message.Results(List<ToolResult> results) -> {
        ArrayNode list = json.put("role", "results").putArray("results");
        results.forEach(result ->
            write(
                result.images(),
                write(result.call(), list.addObject())
                    .put("text", result.text())
                    .put("failed", result.failed())));
      }
    }
  }

  private static ObjectNode write(ToolCall call, ObjectNode json) {
    return json.put("id", call.id()).put("name", call.name()).put("arguments", call.arguments());
  }

  private static void write(List<Image> images, ObjectNode json) {
    images.forEach(image -> json.withArrayProperty("images").add(image.base64()));
  }

  static Transcript of(JsonNode saved) {
    if (!(saved instanceof ObjectNode object)) {
      throw damaged();
    }
    JsonNode json = Json.requireVersion(object, VERSION, "the saved conversation");
    return new Transcript(
        json.path("provider").asText(),
        json.path("system").asText(),
        json.path("tools")
            .valueStream()
            .map(tool ->
                new Tool(
                    tool.path("name").asText(),
                    tool.path("description").asText(),
                    tool.path("schema")))
            .toList(),
        json.path("messages").valueStream().map(Transcript::message).toList());
  }

  private static Message message(JsonNode json) {
    String text = json.path("text").asText();
    return switch (json.path("role").asText()) {
      case "user" -> new Message.User(text, images(json), json.path("context").asText());
      case "assistant" ->
          new Message.Assistant(
              text,
              json.path("calls").valueStream().map(Transcript::call).toList(),
              json.hasNonNull("raw") ? json.get("raw") : null,
              json.path("model").asText(),
              new Tokens(json.path("input_tokens").asLong(), json.path("output_tokens").asLong()));
      case "results" ->
          new Message.Results(
              json.path("results")
                  .valueStream()
                  .map(result ->
                      new ToolResult(
                          call(result),
                          result.path("text").asText(),
                          result.path("failed").asBoolean(),
                          images(result)))
                  .toList());
      default -> throw damaged();
    };
  }

  private static ToolCall call(JsonNode json) {
    return new ToolCall(
        json.path("id").asText(), json.path("name").asText(), json.path("arguments").asText());
  }

  private static List<Image> images(JsonNode json) {
    try {
      return json.path("images")
          .valueStream()
          .map(image ->
              Image.of(Bytes.copyOf(Base64.getDecoder().decode(image.asText())))
                  .orElseThrow(Transcript::damaged))
          .toList();
    } catch (IllegalArgumentException _) {
      throw damaged();
    }
  }

  private static UserError damaged() {
    return new UserError("the saved conversation is damaged");
  }
}
