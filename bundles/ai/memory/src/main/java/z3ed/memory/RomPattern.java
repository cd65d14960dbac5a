package z3ed.memory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.List;
import z3ed.api.command.Invocation;
import z3ed.api.store.Json;

/// Something that is known to hold in a ROM, such as where its shops are.
public record RomPattern(String type, String data, double confidence, String rom) {
  static final Store<List<ObjectNode>> STORE =
      Store.ofItems(
          "patterns",
          """
          {"type": "", "rom_hash": "", "data": "", "confidence": 1.0, "learned_at": 0, "access_count": 0}\
          """);

  static RomPattern of(JsonNode json) {
    return new RomPattern(
        json.path("type").asText(),
        json.path("data").asText(),
        json.path("confidence").asDouble(),
        Subject.of(json).name());
  }

  /// What makes it the same pattern.
  static Object identity(JsonNode json) {
    return List.of(json.path("type"), json.path("data"), Subject.of(json).name());
  }

  static void learn(
      Invocation caller, String type, String data, double confidence, Subject subject) {
    ObjectNode pattern =
        subject
            .mark(Json.object().put("type", type))
            .put("data", data)
            .put("confidence", confidence)
            .put("learned_at", Instant.now().toEpochMilli())
            .put("access_count", 0);
    STORE.update(
        caller,
        all -> {
          all.stream()
              .filter(old -> identity(old).equals(identity(pattern)))
              .findFirst()
              .ifPresentOrElse(old -> old.setAll(pattern), () -> all.add(pattern));
          return pattern;
        });
  }
}
