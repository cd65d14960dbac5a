package z3ed.api.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;

/// JSON files as trees, within z3ed's limits and with errors that name the file and line.
public final class Json {
  private static final int DEEPEST = 64;
  private static final String WAY_OUT =
      "it was left as it is: mend it, or move it away to start afresh";

  private static final ObjectMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
                  .build())
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private Json() {}

  public static ObjectNode object() {
    return MAPPER.createObjectNode();
  }

  public static ObjectNode read(Path file) {
    return parse(Text.read(file), file);
  }

  /// Reads one of z3ed's own files, which carry a `version`.
  public static ObjectNode read(Path file, int version) {
    try {
      return requireVersion(read(file), version, file);
    } catch (UserError e) {
      throw Files.exists(file) ? e.hint(WAY_OUT) : e;
    }
  }

  public static ObjectNode requireVersion(ObjectNode json, int version, Object name) {
    int found = json.path("version").asInt();
    if (found != version) {
      throw new UserError(
          found > version
              ? "%s has format version %d, which needs a newer z3ed".formatted(name, found)
              : "%s is not one of z3ed's files: it should have \"version\": %d"
                  .formatted(name, version));
    }
    return json;
  }

  /// The part `key` of a store, which would be lost at the next write if it were taken for empty.
  public static JsonNode require(JsonNode json, String key, JsonNodeType type, Object name) {
    if (json.path(key).getNodeType() != type) {
      throw new UserError(
              "%s is damaged: \"%s\" should be a JSON %s"
                  .formatted(name, key, type.name().toLowerCase(Locale.ROOT)))
          .hint(WAY_OUT);
    }
    return json.path(key);
  }

  public static ObjectNode parse(String text, Object name) {
    if (tree(text, name) instanceof ObjectNode object) {
      return object;
    }
    throw new UserError(name + " does not hold a JSON object");
  }

  /// Any JSON value.
  public static JsonNode tree(String text, Object name) {
    return line(text, name, 1);
  }

  /// A value that begins on line `first` of its file, as each in JSONL does.
  public static JsonNode line(String text, Object name, int first) {
    try {
      return MAPPER.readTree(text);
    } catch (JsonProcessingException e) {
      JsonLocation where = e.getLocation();
      String line = where == null ? "" : " line " + (first - 1 + where.getLineNr());
      throw new UserError(
          UserError.Kind.FAILED,
          "%s%s is not valid JSON: %s".formatted(name, line, withoutAdvice(e.getOriginalMessage())),
          e);
    }
  }

  /// Jackson goes on to tell programmers which of its features to enable.
  private static String withoutAdvice(String message) {
    return message.replaceFirst(
        "(?s)[:,]? ?\\(?(enable `|not recognized as one since|from `StreamRead|bound as `|start marker at).*",
        "");
  }

  public static Bytes bytes(JsonNode json) {
    try {
      return Bytes.utf8(MAPPER.writer(printer()).writeValueAsString(json) + "\n");
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /// Two spaces, an element a line, and the same line ending on every system.
  public static DefaultPrettyPrinter printer() {
    var indenter = new DefaultIndenter("  ", "\n");
    var separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withArrayEmptySeparator("")
            .withObjectEmptySeparator("");
    return new DefaultPrettyPrinter(separators)
        .withObjectIndenter(indenter)
        .withArrayIndenter(indenter);
  }
}
