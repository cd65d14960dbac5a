package z3ed.server.hub;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import z3ed.api.store.Json;
import z3ed.server.core.Frames;
import z3ed.server.store.Log;
import z3ed.session.api.Decision;

/// What is settled when a session is hosted. It is stored as its log's charter.
///
/// @param baseHash empty if the host named no ROM
/// @param password its hash, or empty
/// @param strict whether the host is a z3ed member, so that a sync must name its base to count
record Terms(
    String id,
    String name,
    String host,
    long createdAt,
    String baseHash,
    Decision decision,
    boolean aiEnabled,
    String password,
    boolean strict) {
  static Terms of(Log log) {
    ObjectNode json = Frames.decode(log.charter().getBytes(UTF_8));
    return new Terms(
        json.path("id").asText(),
        json.path("name").asText(),
        json.path("host").asText(),
        json.path("created_at").asLong(),
        json.path("base_hash").asText(),
        Decision.valueOf(json.path("decision").asText()),
        json.path("ai_enabled").asBoolean(),
        json.path("password").asText(),
        json.path("strict").asBoolean());
  }

  String charter() {
    return Json.object()
        .put("id", id)
        .put("name", name)
        .put("host", host)
        .put("created_at", createdAt)
        .put("base_hash", baseHash)
        .put("decision", decision.name())
        .put("ai_enabled", aiEnabled)
        .put("password", password)
        .put("strict", strict)
        .toString();
  }
}
