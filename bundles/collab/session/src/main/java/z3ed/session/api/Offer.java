package z3ed.session.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Base64;
import z3ed.api.Bytes;
import z3ed.api.store.Json;

/// What a shared proposal's data says. One from another client may have no change to apply.
///
/// @param baseHash the ROM of the chain that `patch` starts from, or empty
/// @param patch BPS, or empty
public record Offer(String title, String baseHash, String romHash, Bytes patch) {
  /// Takes whatever `data` holds, and never throws.
  public static Offer in(JsonNode data) {
    String title = data.path("title").asText(data.path("description").asText("(untitled)"));
    try {
      return new Offer(
          title,
          data.path("from_hash").asText(),
          data.path("to_hash").asText(),
          Bytes.copyOf(Base64.getDecoder().decode(data.path("diff_data").asText())));
    } catch (IllegalArgumentException _) {
      return new Offer(title, "", "", Bytes.EMPTY);
    }
  }

  /// With the keys that yaze's clients use.
  public ObjectNode json() {
    return Json.object()
        .put("type", "rom_modification")
        .put("title", title)
        .put("description", title)
        .put("from_hash", baseHash)
        .put("to_hash", romHash)
        .put("diff_data", Base64.getEncoder().encodeToString(patch.toArray()));
  }
}
