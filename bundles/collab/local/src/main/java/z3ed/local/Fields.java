package z3ed.local;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Base64;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.store.Json;

/// The fields of one of a session's files, each checked as it is taken.
record Fields(JsonNode json, Object file) {
  static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");
  static final Pattern HASH_OR_NONE = Pattern.compile("(" + HASH + ")?");
  static final Pattern NAME = Pattern.compile("(?!\\s)[^\\p{Cc}\\p{Zl}\\p{Zp}]{1,64}(?<!\\s)");
  private static final int VERSION = 1;

  static ObjectNode blank() {
    return Json.object().put("version", VERSION);
  }

  /// With no line ending, which a program that carries the file might change.
  static Bytes bytes(ObjectNode json) {
    return Bytes.utf8(json.toString());
  }

  static Fields of(Bytes content, Object file) {
    return new Fields(
        Json.requireVersion(Json.parse(Text.decode(content, file), file), VERSION, file), file);
  }

  JsonNode get(String key, Predicate<JsonNode> valid) {
    JsonNode value = json.path(key);
    if (value.isMissingNode() || !valid.test(value)) {
      throw invalid(key);
    }
    return value;
  }

  String text(String key) {
    return get(key, JsonNode::isTextual).asText();
  }

  String text(String key, Pattern form) {
    return get(key, value -> fits(value, form)).asText();
  }

  List<String> texts(String key, Pattern form) {
    return get(key, list -> list.isArray() && list.valueStream().allMatch(item -> fits(item, form)))
        .valueStream()
        .map(JsonNode::asText)
        .toList();
  }

  Bytes base64(String key) {
    try {
      return Bytes.copyOf(Base64.getDecoder().decode(text(key)));
    } catch (IllegalArgumentException _) {
      throw invalid(key);
    }
  }

  UserError invalid(String key) {
    return new UserError("%s has no valid \"%s\"".formatted(file, key));
  }

  private static boolean fits(JsonNode value, Pattern form) {
    return value.isTextual() && form.matcher(value.asText()).matches();
  }
}
