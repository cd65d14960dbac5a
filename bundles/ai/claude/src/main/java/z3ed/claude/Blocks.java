package z3ed.claude;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import z3ed.api.ai.Message;
import z3ed.api.ai.Tokens;
import z3ed.api.ai.ToolCall;
import z3ed.api.store.Json;
import z3ed.http.Assembly;
import z3ed.http.Deltas;
import z3ed.http.Endings;
import z3ed.http.Turns;

/// Builds the content blocks of Claude's reply from its events.
final class Blocks implements Assembly {
  private final String model;
  private final SortedMap<Integer, ObjectNode> blocks = new TreeMap<>();
  private final ObjectNode usage = Json.object();
  private final ObjectNode ending = Json.object();
  private boolean stopped;

  Blocks(String model) {
    this.model = model;
  }

  @Override
  public String add(JsonNode event) {
    switch (event.path("type").asText()) {
      case "message_start" -> Deltas.merge(usage, event.at("/message/usage"));
      case "content_block_start" -> {
        return grow(event, "content_block");
      }
      case "content_block_delta" -> {
        return grow(event, "delta");
      }
      case "message_delta" -> {
        Deltas.merge(usage, event.path("usage"));
        Deltas.merge(ending, event.path("delta"));
      }
      case "message_stop" -> stopped = true;
      default -> {}
    }
    return "";
  }

  /// A delta's field has the name of the block's that it extends.
  private String grow(JsonNode event, String field) {
    ObjectNode block = blocks.computeIfAbsent(event.path("index").asInt(), _ -> Json.object());
    Deltas.merge(block, event.path(field));
    return event.path(field).path("text").asText("");
  }

  @Override
  public Message.Assistant finish(String text) {
    if (!stopped) {
      throw Endings.cutShort();
    }
    String reason = ending.path("stop_reason").asText();
    return switch (reason) {
      case "end_turn", "tool_use", "stop_sequence" -> turn(text);
      case "max_tokens", "model_context_window_exceeded" -> throw Endings.truncated();
      case "refusal" ->
          throw Endings.refused(
              ending
                  .at("/stop_details/explanation")
                  .asText(ending.at("/stop_details/category").asText("it gave no reason")));
      default -> throw Endings.unfinished(reason);
    };
  }

  private Message.Assistant turn(String text) {
    ObjectNode raw = Json.object().put("role", "assistant");
    var calls = new ArrayList<ToolCall>();
    for (ObjectNode block : blocks.values()) {
      if (block.path("type").asText().equals("tool_use")) {
        String joined = block.path("partial_json").asText();
        String arguments = joined.isBlank() ? block.path("input").toString() : joined;
        block.remove("partial_json");
        block.set("input", Turns.arguments(arguments));
        calls.add(new ToolCall(block.path("id").asText(), block.path("name").asText(), arguments));
      }
      raw.withArrayProperty("content").add(block);
    }
    long input =
        Stream.of("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
            .mapToLong(count -> usage.path(count).asLong())
            .sum();
    return new Message.Assistant(
        text, calls, raw, model, new Tokens(input, usage.path("output_tokens").asLong()));
  }
}
