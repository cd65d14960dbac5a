package z3ed.server.hub;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netty.buffer.ByteBufUtil;
import org.jspecify.annotations.Nullable;
import z3ed.api.store.Json;
import z3ed.server.core.Connection;
import z3ed.server.core.Frames;
import z3ed.server.core.Names;
import z3ed.server.core.Refusal;

/// A client's frame, with its fields checked as they are read.
record Request(Connection from, JsonNode payload, @Nullable String clientId) {
  /// For ids, hashes and other words.
  static final int WORD = 256;

  /// For what a person writes.
  static final int PROSE = 16_384;

  /// Empty if it is not given.
  String text(String field, int most) {
    JsonNode value = payload.path(field);
    if (!has(field)) {
      return "";
    }
    if (!value.isTextual()) {
      throw Refusal.invalid(field + " must be a string");
    }
    if (value.textValue().length() > most) {
      throw new Refusal("too_large", "%s too long (max %d characters)".formatted(field, most));
    }
    return value.textValue();
  }

  boolean has(String field) {
    return payload.hasNonNull(field);
  }

  /// Refuses with `complaint` unless each is given, and is not empty text.
  void require(String complaint, String... fields) {
    for (String field : fields) {
      if (!has(field) || "".equals(payload.path(field).textValue())) {
        throw Refusal.invalid(complaint);
      }
    }
  }

  boolean flag(String field, boolean fallback) {
    if (has(field) && !payload.path(field).isBoolean()) {
      throw Refusal.invalid(field + " must be true or false");
    }
    return has(field) ? payload.path(field).booleanValue() : fallback;
  }

  boolean isZ3ed() {
    return payload.path("z3ed").asInt() >= 1;
  }

  String username() {
    return Names.checked("username", text("username", 64));
  }

  /// Refuses a string of more than `most` bytes.
  void limit(String field, int most, String what) {
    int size = ByteBufUtil.utf8Bytes(text(field, Integer.MAX_VALUE));
    if (size > most) {
      throw new Refusal("too_large", "%s too large (%d bytes, max %d)".formatted(what, size, most));
    }
  }

  /// What tells it from every other request in the session.
  @Nullable String key(State.Member member) {
    return clientId == null ? null : member.token().substring(0, 16) + ":" + clientId;
  }

  ObjectNode ack(long seq, String id) {
    return Frames.of("ack", Json.object().put("client_id", clientId).put("seq", seq).put("id", id));
  }
}
