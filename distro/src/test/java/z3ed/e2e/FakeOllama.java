package z3ed.e2e;

/// Ollama with a model that meets every request with the same tool call, and then says "Done."
final class FakeOllama extends FakeServer {
  private final String call;

  FakeOllama(String tool, String arguments) {
    call = "{\"function\":{\"name\":\"%s\",\"arguments\":%s}}".formatted(tool, arguments);
  }

  @Override
  Answer answer(Request request) {
    return switch (request.uri().getPath()) {
      case "/api/tags" -> Answer.json(200, "{\"models\":[{\"name\":\"fake:latest\"}]}");
      case "/api/show" -> Answer.json(200, "{\"capabilities\":[\"tools\"]}");
      case "/api/chat" -> {
        requests.add(request.body());
        boolean called = request.body().findValuesAsText("role").getLast().equals("tool");
        String message = called ? "\"content\":\"Done.\"" : "\"tool_calls\":[" + call + "]";
        yield Answer.json(
            200,
            "{\"message\":{\"role\":\"assistant\",%s},\"done\":true,\"done_reason\":\"stop\"}"
                .formatted(message));
      }
      default -> Answer.json(404, "{\"error\":\"no such path\"}");
    };
  }
}
