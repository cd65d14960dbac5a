package z3ed.server.core;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import z3ed.api.store.Json;

/// JSON as it travels: compact UTF-8.
public final class Frames {
  /// A tree takes many times the memory of its text, so the number of its parts has a limit too. So
  /// has the length of a key, as the parser remembers thousands of them.
  private static final ObjectMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(48)
                          .maxNameLength(1024)
                          .maxTokenCount(200_000)
                          .build())
                  .build())
          // Escaped, an emoji would take three times the bytes that it came in.
          .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private static final Pattern CLIENT_ID = Pattern.compile("[\\w-]{1,64}");

  private Frames() {}

  /// What a client calls its request, if it gives it a proper name.
  public static @Nullable String clientId(JsonNode frame) {
    String id = frame.path("payload").path("client_id").textValue();
    return id != null && CLIENT_ID.matcher(id).matches() ? id : null;
  }

  /// A frame of the session dialect.
  public static ObjectNode of(String type, ObjectNode payload) {
    return Json.object().put("type", type).set("payload", payload);
  }

  public static byte[] encode(JsonNode json) {
    try {
      return MAPPER.writeValueAsBytes(json);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /// Throws a [Refusal] unless it is one JSON object.
  public static ObjectNode decode(InputStream text) {
    try {
      if (MAPPER.readTree(text) instanceof ObjectNode object) {
        return object;
      }
    } catch (IOException _) {
      // Refused below.
    }
    throw Refusal.malformed();
  }

  public static ObjectNode decode(byte[] text) {
    return decode(new ByteArrayInputStream(text));
  }
}
