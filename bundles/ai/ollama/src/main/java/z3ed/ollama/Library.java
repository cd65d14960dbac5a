package z3ed.ollama;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import z3ed.api.UserError;
import z3ed.api.store.Json;
import z3ed.http.Server;

/// The models that an Ollama server has.
record Library(Server server) {
  /// @param cloud whether it runs on Ollama's hosted service, even through a local server
  record Card(String name, boolean cloud, List<String> capabilities) {
    /// An old server lists no capabilities, and refuses tools by itself.
    boolean takesTools() {
      return capabilities.isEmpty() || capabilities.contains("tools");
    }

    boolean hasVision() {
      return capabilities.contains("vision");
    }

    String detail() {
      return cloud
          ? "runs in Ollama's cloud"
          : (takesTools() ? "tools" : "no tools") + (hasVision() ? ", vision" : "");
    }
  }

  static boolean isCloud(String name) {
    return name.matches("(?i).*[:-]cloud");
  }

  /// The newest first. Each local one costs a request when the stream reaches it.
  Stream<Card> all() {
    return server
        .ask("/api/tags", null)
        .path("models")
        .valueStream()
        .map(entry -> {
          String name = entry.path("name").asText().replaceFirst(":latest$", "");
          return isCloud(name) || isRemote(entry) ? new Card(name, true, List.of()) : card(name);
        });
  }

  Card card(String name) {
    JsonNode shown = server.ask("/api/show", Json.object().put("model", name));
    return new Card(
        name,
        isCloud(name) || isRemote(shown),
        shown.path("capabilities").valueStream().map(JsonNode::asText).toList());
  }

  private static boolean isRemote(JsonNode entry) {
    return !entry.path("remote_host").asText("").isEmpty();
  }

  /// For a user who has named no model.
  Card usual() {
    return all()
        .filter(card -> !card.cloud() && card.takesTools())
        .findFirst()
        .orElseThrow(() ->
            new UserError("Ollama has no local model that takes tools")
                .hint("get one, for example: ollama pull qwen3.5"));
  }
}
