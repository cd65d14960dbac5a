package z3ed.chat.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import z3ed.api.UserError;
import z3ed.api.ai.Spending;
import z3ed.api.store.Json;
import z3ed.chat.api.Remark;
import z3ed.chat.api.SavedChat;

/// The stored form of a conversation.
final class ChatFile {
  private static final int VERSION = 1;

  private ChatFile() {}

  static JsonNode json(SavedChat chat) {
    ObjectNode json =
        Json.object()
            .put("version", VERSION)
            .put("revision", chat.revision())
            .put("rom", chat.rom())
            .put("proposal_id", chat.proposalId());
    json.set("usage", chat.spending().json());
    ArrayNode remarks = json.putArray("remarks");
    for (Remark remark : chat.remarks()) {
      remarks
          .addObject()
          .put("kind", remark.kind().name().toLowerCase(Locale.ROOT))
          .put("time", remark.time().toString())
          .put("text", remark.text());
    }
    return json.set("state", chat.state());
  }

  static SavedChat read(Path file, String id) {
    JsonNode json = Json.read(file, VERSION);
    try {
      List<Remark> remarks = json.path("remarks").valueStream().map(ChatFile::remark).toList();
      if (remarks.isEmpty()) {
        throw new UserError(file + " is damaged: it has no remarks");
      }
      return new SavedChat(
          id,
          json.path("revision").asInt(),
          json.path("rom").asText(),
          remarks,
          Spending.of(json.path("usage")),
          json.path("proposal_id").textValue(),
          json.hasNonNull("state") ? json.get("state") : null);
    } catch (IllegalArgumentException | DateTimeException e) {
      throw new UserError(
          UserError.Kind.FAILED, file + " is damaged: a remark has a wrong kind or time", e);
    }
  }

  private static Remark remark(JsonNode json) {
    return new Remark(
        Remark.Kind.valueOf(json.path("kind").asText().toUpperCase(Locale.ROOT)),
        json.path("text").asText(),
        Instant.parse(json.path("time").asText()));
  }
}
