package z3ed.e2e;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import z3ed.api.store.Json;

/// A scripted model behind OpenAI's protocol. Each reply counts 100 tokens in and 10 out.
///
/// ```java
/// try (var model = new FakeModel().call("rom_info", "{}").say("Done.")) {
///   env.putAll(model.env());
///   ok("agent run --prompt hello");
/// }
/// ```
final class FakeModel extends FakeServer {
  private int calls;

  String url() {
    return root() + "/v1";
  }

  /// The options that choose this model.
  String options() {
    return "--ai-provider openai --ai-model fake --openai-base-url " + url();
  }

  /// The variables that do the same.
  Map<String, String> env() {
    return Map.of("YAZE_AI_PROVIDER", "openai", "OPENAI_MODEL", "fake", "OPENAI_BASE_URL", url());
  }

  FakeModel say(String text) {
    return reply(words(text), "stop");
  }

  /// One reply with a call for each name and its arguments.
  FakeModel call(String... namesAndArguments) {
    var deltas = new ArrayList<ObjectNode>();
    for (int i = 0; i < namesAndArguments.length; i += 2) {
      String arguments = namesAndArguments[i + 1];
      int half = arguments.length() / 2;
      ObjectNode first = Json.object().put("index", i / 2).put("id", "call_" + ++calls);
      first
          .put("type", "function")
          .putObject("function")
          .put("name", namesAndArguments[i])
          .put("arguments", arguments.substring(0, half));
      ObjectNode second = Json.object().put("index", i / 2);
      second.putObject("function").put("arguments", arguments.substring(half));
      for (ObjectNode piece : List.of(first, second)) {
        deltas.add(Json.object().putNull("content"));
        deltas.getLast().putArray("tool_calls").add(piece);
      }
    }
    return reply(deltas, "tool_calls");
  }

  /// A reply of these deltas, which ends for the given reason.
  FakeModel reply(List<ObjectNode> deltas, String reason) {
    var events = new ArrayList<Object>(chunks(deltas));
    events.add("{\"choices\":[{\"delta\":{},\"finish_reason\":\"%s\"}]}".formatted(reason));
    events.add("{\"choices\":[],\"usage\":{\"prompt_tokens\":100,\"completion_tokens\":10}}");
    events.add("[DONE]");
    return then(Answer.events(events, End.WHOLE));
  }

  /// A 429 that asks for a wait.
  FakeModel busy(int millis) {
    return then(
        new Answer(
            429,
            Map.of("retry-after-ms", String.valueOf(millis)),
            "{\"error\":{\"message\":\"Rate limit reached\"}}",
            End.WHOLE));
  }

  FakeModel refuse(int status, String message) {
    ObjectNode body = Json.object();
    body.putObject("error").put("message", message);
    return then(Answer.json(status, body.toString()));
  }

  /// Says `text`, and then the connection breaks.
  FakeModel cut(String text) {
    return then(Answer.events(chunks(words(text)), End.BROKEN));
  }

  /// Says `text`, and then nothing for ever.
  FakeModel stall(String text) {
    return then(Answer.events(chunks(words(text)), End.NEVER));
  }

  FakeModel then(Answer answer) {
    queue(answer);
    return this;
  }

  /// What the last request told of each call so far.
  List<String> results() {
    return requests
        .getLast()
        .path("messages")
        .valueStream()
        .filter(message -> message.path("role").asText().equals("tool"))
        .map(message -> message.path("content").asText())
        .toList();
  }

  static List<ObjectNode> words(String text) {
    return Pattern.compile("(?<= )")
        .splitAsStream(text)
        .map(word -> Json.object().put("content", word))
        .toList();
  }

  private static List<String> chunks(List<ObjectNode> deltas) {
    return deltas.stream()
        .map("{\"choices\":[{\"index\":0,\"delta\":%s,\"finish_reason\":null}]}"::formatted)
        .toList();
  }

  @Override
  Answer answer(Request request) {
    return switch (request.uri().getPath()) {
      case "/v1/chat/completions" -> next(request);
      case "/v1/models" -> Answer.json(200, "{\"data\":[{\"id\":\"fake\"}]}");
      default -> Answer.json(404, "{\"error\":{\"message\":\"no such path\"}}");
    };
  }
}
