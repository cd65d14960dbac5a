package z3ed.memory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.api.store.Json;
import z3ed.api.store.Turn;

/// One of yaze's files in `<data>/agent/`. It is changed as a tree, so that unknown keys stay.
///
/// @param empty the JSON of a store with nothing in it
/// @param decode checks a tree, and throws [UserError] if it is of another shape
record Store<T>(
    String name, String empty, Function<JsonNode, T> decode, Function<T, JsonNode> encode) {
  /// An object of strings.
  static Store<ObjectNode> ofTexts(String name) {
    return new Store<>(name, "{}", Store::texts, texts -> texts);
  }

  /// An array of objects. `defaults` has each key that yaze needs, with a value of its type.
  static Store<List<ObjectNode>> ofItems(String name, String defaults) {
    ObjectNode shape = Json.parse(defaults, name);
    return new Store<>(
        name, "[]", json -> items(json, shape), items -> Json.object().arrayNode().addAll(items));
  }

  T read(Invocation caller) {
    Path file = file(caller);
    try {
      // yaze empties a file before it writes, so a crash of its leaves a blank one.
      String text = Files.notExists(file) ? "" : Text.read(file);
      return decode(Json.tree(text.isBlank() ? empty : text, file), file);
    } catch (UserError e) {
      throw e.hint("it was left as it is: mend it, or move it away to start afresh");
    }
  }

  T decode(JsonNode json, Object place) {
    try {
      return decode.apply(json);
    } catch (UserError e) {
      throw e.in(place.toString());
    }
  }

  /// Lets `change` edit the content, under a lock. If it throws or changes nothing, nothing is
  /// written.
  <R> R update(Invocation caller, Function<T, R> change) {
    Path file = file(caller);
    Folders.make(AtomicFile.folderOf(file));
    return Turn.at(
        file,
        () -> {
          T content = read(caller);
          JsonNode before = encode.apply(content).deepCopy();
          R result = change.apply(content);
          JsonNode after = encode.apply(content);
          if (!after.equals(before)) {
            Bytes bytes = Json.bytes(after);
            if (bytes.size() > Text.LIMIT) {
              throw new UserError(
                  "%s would be over the limit of %s".formatted(file, Numbers.size(Text.LIMIT)));
            }
            AtomicFile.write(file, bytes);
          }
          return result;
        });
  }

  private Path file(Invocation caller) {
    return caller.dataDir().resolve("agent").resolve(name + ".json");
  }

  private static ObjectNode texts(JsonNode json) {
    if (!(json instanceof ObjectNode texts)) {
      throw new UserError("it should be a JSON object");
    }
    for (Map.Entry<String, JsonNode> entry : texts.properties()) {
      if (entry.getValue().isContainerNode()) {
        throw new UserError("\"%s\" should be a string".formatted(entry.getKey()));
      }
      entry.setValue(texts.textNode(entry.getValue().asText("")));
    }
    return texts;
  }

  private static List<ObjectNode> items(JsonNode json, ObjectNode shape) {
    if (!(json instanceof ArrayNode)) {
      throw new UserError("it should be a JSON array");
    }
    var items = new ArrayList<ObjectNode>();
    for (JsonNode element : json) {
      if (!(element instanceof ObjectNode item)) {
        throw new UserError("item %d should be an object".formatted(items.size() + 1));
      }
      shape.forEachEntry((key, fallback) -> {
        JsonNode value = item.path(key);
        if (!item.hasNonNull(key)) {
          item.set(key, fallback.deepCopy());
        } else if (value.getNodeType() != fallback.getNodeType()
            || !value.valueStream().allMatch(JsonNode::isTextual)) {
          String type =
              fallback.isArray()
                  ? "a list of strings"
                  : fallback.isNumber() ? "a number" : "a string";
          throw new UserError(
              "\"%s\" of item %d should be %s".formatted(key, items.size() + 1, type));
        }
      });
      items.add(item);
    }
    return items;
  }

  static List<String> strings(JsonNode array) {
    return array.valueStream().map(JsonNode::asText).toList();
  }
}
