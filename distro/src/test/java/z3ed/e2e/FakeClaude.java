package z3ed.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import z3ed.api.Bytes;
import z3ed.api.store.Json;

/// Claude's Messages API. Each reply starts with thinking, which is signed together with all before
/// it, and counts 100 tokens in and 10 out.
final class FakeClaude extends StrictFake {
  private static final String SIGNATURE = "SIGNATURE";

  private int calls;

  @Override
  Map<String, String> env() {
    return Map.of(
        "YAZE_AI_PROVIDER", "claude", "ANTHROPIC_BASE_URL", root(), "CLAUDE_API_KEY", KEY);
  }

  /// A reply with a call for each name and its arguments. With no `reason` it is cut short.
  FakeClaude reply(String reason, String text, String... namesAndArguments) {
    var events = new ArrayList<String>();
    events.add(
        """
        {"type":"message_start","message":{"usage":{"input_tokens":60,"output_tokens":1,\
        "cache_read_input_tokens":40,"cache_creation_input_tokens":null}}}\
        """);
    events.add("{\"type\":\"ping\"}");
    events.addAll(
        block(0, "\"thinking\",\"thinking\":\"\"", "signature_delta", "signature", SIGNATURE));
    int index = 1;
    if (!text.isEmpty()) {
      events.addAll(
          block(index++, "\"text\",\"text\":\"\"", "text_delta", "text", text.split("(?<= )", -1)));
    }
    for (int i = 0; i < namesAndArguments.length; i += 2) {
      String start =
          "\"tool_use\",\"id\":\"toolu_%d\",\"name\":\"%s\",\"input\":{}"
              .formatted(++calls, namesAndArguments[i]);
      events.addAll(
          block(
              index++,
              start,
              "input_json_delta",
              "partial_json",
              namesAndArguments[i + 1].split("(?<=:)", -1)));
    }
    if (!reason.isEmpty()) {
      events.add(
          "{\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"%s\"},\"usage\":{\"output_tokens\":10}}"
              .formatted(reason));
      events.add("{\"type\":\"message_stop\"}");
    }
    queue(Answer.events(events, End.WHOLE));
    return this;
  }

  private static List<String> block(
      int index, String start, String type, String field, String... pieces) {
    String event = "{\"type\":\"content_block_%s\",\"index\":%d%s}";
    var events = new ArrayList<String>();
    events.add(
        String.format(
            Locale.ROOT, event, "start", index, ",\"content_block\":{\"type\":" + start + "}"));
    for (String piece : pieces) {
      events.add(
          String.format(
              Locale.ROOT,
              event,
              "delta",
              index,
              ",\"delta\":" + Json.object().put("type", type).put(field, piece)));
    }
    events.add(String.format(Locale.ROOT, event, "stop", index, ""));
    return events;
  }

  @Override
  Answer invalid(String why) {
    return Answer.json(400, error("invalid_request_error", why));
  }

  static String error(String type, String message) {
    return "{\"type\":\"error\",\"error\":{\"type\":\"%s\",\"message\":\"%s\"}}"
        .formatted(type, message);
  }

  @Override
  Answer serve(Request request) {
    String given = request.headers().getFirst("Authorization");
    if (!("Bearer " + KEY).equals(given)) {
      return Answer.json(401, error("authentication_error", "invalid key " + given));
    }
    demand(!request.headers().containsKey("x-api-key"), "the key is given twice");
    demand("2026-10-21".equals(request.headers().getFirst("anthropic-version")), "a bad version");
    if (request.uri().getPath().equals("/v1/models")) {
      return Answer.json(
          200,
          request.uri().getQuery().contains("after_id=old")
              ? "{\"data\":[{\"id\":\"claude-sonnet-5-6\",\"lifecycle\":\"active\"}],\"has_more\":false}"
              : "{\"data\":[{\"id\":\"old\",\"lifecycle\":\"retired\"}],\"has_more\":true,\"last_id\":\"old\"}");
    }
    JsonNode body = request.body();
    demand(request.uri().toString().equals("/v1/messages"), "no such path");
    only(body, "model max_tokens stream system tools messages cache_control");
    demand(body.path("max_tokens").isInt(), "max_tokens is required");
    if (!body.path("model").asText().equals("claude-sonnet-5-6")) {
      return Answer.json(404, error("not_found_error", "model: " + body.path("model").asText()));
    }
    body.path("tools").forEach(tool -> only(tool, "name description input_schema"));
    String signature = checkHistory(body);
    Answer answer = next(request);
    return new Answer(
        answer.status(),
        answer.headers(),
        answer.body().replace(SIGNATURE, signature),
        answer.end());
  }

  /// Returns the signature for the next turn.
  private static String checkHistory(JsonNode body) {
    var before = new StringBuilder().append(body.path("system")).append(body.path("tools"));
    List<String> open = List.of();
    String role = "";
    for (JsonNode message : body.path("messages")) {
      only(message, "role content");
      role = message.path("role").asText();
      JsonNode blocks = message.path("content");
      demand(!blocks.isEmpty(), "a message is empty");
      demand(
          blocks
                  .valueStream()
                  .limit(open.size())
                  .map(block -> block.path("tool_use_id").asText())
                  .toList()
                  .equals(open)
              && blocks.findValues("tool_use_id").size() == open.size(),
          "tool_use ids were found without tool_result blocks immediately after");
      open =
          blocks
              .valueStream()
              .filter(block -> block.has("input"))
              .map(block -> block.path("id").asText())
              .toList();
      blocks.forEach(FakeClaude::check);
      if (blocks.at("/0/type").asText().equals("thinking")
          || open.stream().anyMatch(id -> id.startsWith("toolu_"))) {
        demand(
            blocks.at("/0/signature").asText().equals(sign(before)),
            "invalid signature in thinking block");
      }
      before.append(message);
    }
    demand(role.equals("user"), "this model does not support prefill");
    return sign(before);
  }

  private static String sign(CharSequence history) {
    return Bytes.utf8(history.toString()).sha256();
  }

  private static void check(JsonNode block) {
    switch (block.path("type").asText()) {
      case "thinking" -> only(block, "type thinking signature");
      case "text" -> {
        only(block, "type text");
        demand(!block.path("text").asText().isBlank(), "text blocks must be non-empty");
      }
      case "image" -> {
        only(block.path("source"), "type media_type data");
        picture(block.at("/source/media_type"), block.at("/source/data"));
      }
      case "tool_use" -> {
        only(block, "type id name input");
        demand(
            block.path("input").isObject() && block.path("id").asText().matches("[\\w-]+"),
            "a bad tool_use");
      }
      case "tool_result" -> {
        only(block, "type tool_use_id content is_error");
        block.path("content").forEach(FakeClaude::check);
      }
      default -> demand(false, "an unknown kind of block");
    }
  }
}
