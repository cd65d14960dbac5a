package z3ed.network;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.ProtocolException;
import java.util.Base64;
import java.util.Optional;
import z3ed.api.Bytes;
import z3ed.api.store.Json;

/// A message from the server. A field of the wrong type reads as a missing one.
///
/// @param size its length in characters
record Frame(String type, JsonNode payload, int size) {
  /// Millions of tiny values fit in one message, and would fill the heap as a tree. A server takes
  /// fewer than this.
  private static final int MOST_TOKENS = 250_000;

  private static final ObjectMapper MAPPER =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder()
                      .maxNestingDepth(64)
                      .maxTokenCount(MOST_TOKENS)
                      .build())
              .build());

  static Frame parse(String text) throws ProtocolException {
    try {
      JsonNode json = MAPPER.readTree(text);
      if (json.path("type").isTextual()) {
        return new Frame(json.path("type").asText(), json.path("payload"), text.length());
      }
    } catch (JsonProcessingException _) {
      // The parser's words may quote a secret.
    }
    throw new ProtocolException("it sent something that is not a message of a session");
  }

  /// A message to the server.
  static String request(String type, ObjectNode payload) {
    return Json.object().put("type", type).set("payload", payload).toString();
  }

  boolean is(String wanted) {
    return type.equals(wanted);
  }

  /// Empty if it is missing.
  String text(String field) {
    return payload.path(field).isTextual() ? payload.path(field).asText() : "";
  }

  /// Zero if it is missing.
  long number(String field) {
    JsonNode value = payload.path(field);
    return value.isIntegralNumber() && value.canConvertToLong() ? Math.max(0, value.asLong()) : 0;
  }

  /// Nothing unless it is base64.
  Optional<Bytes> bytes(String field) {
    try {
      return Optional.of(Bytes.copyOf(Base64.getDecoder().decode(text(field))))
          .filter(bytes -> bytes.size() > 0);
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  /// The payload may hold a token.
  @Override
  public String toString() {
    return type;
  }
}
