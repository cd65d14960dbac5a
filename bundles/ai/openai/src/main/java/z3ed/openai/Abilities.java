package z3ed.openai;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.store.Json;
import z3ed.http.Server;

/// What a model can do, as far as its server tells. The protocol has no way to ask, yet
/// llama-server drops tools in silence and Ollama pictures, so each is asked in its own way.
record Abilities(String model, boolean tools, boolean vision, boolean isOllama) {
  static Abilities assumed(String model) {
    return new Abilities(model, true, true, false);
  }

  static Abilities of(Server server, String model) {
    Server root = server.at(server.address().without("/v1").path());
    JsonNode llama = root.probe("/props", null);
    if (llama.has("chat_template_caps")) {
      return new Abilities(
          model,
          llama.at("/chat_template_caps/supports_tools").asBoolean(true),
          llama.at("/modalities/vision").asBoolean(true),
          false);
    }
    List<String> ollama =
        root.probe("/api/show", Json.object().put("model", model))
            .path("capabilities")
            .valueStream()
            .map(JsonNode::asText)
            .toList();
    return ollama.isEmpty()
        ? assumed(model)
        : new Abilities(model, ollama.contains("tools"), ollama.contains("vision"), true);
  }

  void requireTools() {
    if (!tools) {
      throw new UserError("the model %s takes no tools".formatted(Text.oneLine(model)))
          .hint("choose one whose chat template has tools; llama-server also needs --jinja");
    }
  }
}
