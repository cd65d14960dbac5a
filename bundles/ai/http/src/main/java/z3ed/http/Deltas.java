package z3ed.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Set;

/// Joins the pieces of a streamed object, with the fields that we do not know: some servers keep a
/// model's reasoning there.
public final class Deltas {
  /// Every piece may repeat these.
  private static final Set<String> SAID_ONCE = Set.of("role", "id", "type", "name", "format");

  private Deltas() {}

  /// Texts and arrays grow, and any other value is replaced.
  public static void merge(ObjectNode whole, JsonNode piece) {
    for (Map.Entry<String, JsonNode> field : piece.properties()) {
      String name = field.getKey();
      JsonNode value = field.getValue();
      JsonNode before = whole.path(name);
      if (value.isNull()) {
        continue;
      }
      if (before instanceof ObjectNode object && value.isObject()) {
        merge(object, value);
      } else if (before instanceof ArrayNode list && value instanceof ArrayNode more) {
        list.addAll(more.deepCopy());
      } else if (!before.isTextual() || before.asText().isEmpty()) {
        whole.set(name, value.deepCopy());
      } else if (!SAID_ONCE.contains(name)) {
        whole.put(name, before.asText() + value.asText());
      }
    }
  }
}
