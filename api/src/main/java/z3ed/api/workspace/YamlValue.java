package z3ed.api.workspace;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.store.Json;
import z3ed.api.store.Yaml;

/// A value in a YAML file, which knows its line and which of its keys have been asked for. Scalars
/// are read from their text, so YAML's own idea of a number plays no part.
public final class YamlValue implements Rule.Settings {
  private final Path file;
  private final String name;
  private final Node node;
  private final Set<String> asked = new LinkedHashSet<>();
  private @Nullable Map<String, YamlValue> keys;
  private @Nullable List<YamlValue> elements;
  private int line;

  private YamlValue(Path file, String name, Node node) {
    this.file = file;
    this.name = name;
    this.node = node;
    line = lineOf(node);
  }

  /// `expected` is the key that an empty file is said to lack.
  public static YamlValue parse(Bytes content, Path file, String expected) {
    // Text copied from a web page has no-break spaces, which look like any other.
    String text = Text.decode(content, file).replace('\u00A0', ' ');
    Node root = Yaml.parse(text, line -> file + " line " + line);
    if (root == null) {
      throw new UserError(file + " line 1: it is empty, and should have `" + expected + "`");
    }
    return new YamlValue(file, "the file", root);
  }

  private boolean wasAsked(String key) {
    return asked.stream().anyMatch(key::equalsIgnoreCase);
  }

  private static int lineOf(Node node) {
    return node.getStartMark().getLine() + 1;
  }

  /// `FILE line N`.
  public String place() {
    return file + " line " + line;
  }

  @Override
  public UserError mistake(String message) {
    return new UserError(place() + ": " + message);
  }

  public boolean isMapping() {
    return node instanceof MappingNode;
  }

  /// Its keys, in order. None counts as asked for by this.
  public Map<String, YamlValue> keys() {
    if (!(node instanceof MappingNode mapping)) {
      throw mistake(name + " should be keys with values, such as `key: value`");
    }
    if (keys == null) {
      var all = new LinkedHashMap<String, YamlValue>();
      for (NodeTuple pair : mapping.getValue()) {
        String key = new YamlValue(file, "a key", pair.getKeyNode()).text();
        var value = new YamlValue(file, "`" + key + "`", pair.getValueNode());
        value.line = lineOf(pair.getKeyNode());
        if (all.put(key, value) != null) {
          throw value.mistake(value.name + " is given twice");
        }
      }
      keys = Collections.unmodifiableMap(all);
    }
    return keys;
  }

  public Optional<YamlValue> at(String key) {
    asked.add(key);
    List<YamlValue> found =
        keys().keySet().stream().filter(key::equalsIgnoreCase).map(keys()::get).toList();
    if (found.size() > 1) {
      throw found.getLast().mistake("`%s` is given twice".formatted(key));
    }
    return found.stream().findFirst();
  }

  @Override
  public Optional<Rule.Settings> find(String key) {
    return at(key).map(value -> value);
  }

  @Override
  public YamlValue get(String key) {
    return at(key)
        .orElseThrow(() ->
            mistake(
                "`%s` is missing; the keys here are: %s"
                    .formatted(key, String.join(", ", keys().keySet()))));
  }

  public List<YamlValue> list() {
    if (node instanceof SequenceNode sequence) {
      if (elements == null) {
        elements =
            sequence.getValue().stream()
                .map(element -> new YamlValue(file, "an item of " + name, element))
                .toList();
      }
      return elements;
    }
    return node.getTag().equals(Tag.NULL) ? List.of() : List.of(this);
  }

  /// The items under `key`: none if it is not there.
  public List<YamlValue> list(String key) {
    return at(key).map(YamlValue::list).orElse(List.of());
  }

  @Override
  public List<Rule.Settings> items() {
    return List.copyOf(list());
  }

  @Override
  public String text() {
    if (!(node instanceof ScalarNode scalar)) {
      throw mistake(name + " should be a single value");
    } else if (scalar.getValue().isBlank()) {
      throw mistake(name + " has no value");
    }
    return scalar.getValue().strip();
  }

  /// It as JSON, at most `depth` levels deep. Each scalar is its exact text.
  public JsonNode json(int depth) {
    if (node instanceof ScalarNode scalar) {
      return TextNode.valueOf(scalar.getValue());
    } else if (depth == 0) {
      throw mistake(name + " should be a single value");
    } else if (isMapping()) {
      ObjectNode object = Json.object();
      keys().forEach((key, value) -> object.set(key, value.json(depth - 1)));
      return object;
    }
    return Json.object()
        .arrayNode()
        .addAll(list().stream().map(item -> item.json(depth - 1)).toList());
  }

  @Override
  public int number(int most) {
    return number(text(), most);
  }

  /// A number that is part of this value's text.
  public int number(String text, int most) {
    try {
      return Numbers.within(name, Numbers.parse(text), 0, most);
    } catch (UserError e) {
      throw mistake(e.getMessage());
    }
  }

  /// An address or bank. Disassemblies write those in hexadecimal with no prefix, so `048000` is
  /// far more likely to be that than decimal.
  public int location(String text, int most) {
    if (text.matches("0+[1-9]\\d+")) {
      throw mistake(
          "'%s' may be hexadecimal or decimal; write $%1$s, or leave out the leading zero"
              .formatted(text));
    }
    return number(text, most);
  }

  /// One of `words`, in any letter case.
  public String oneOf(String... words) {
    String text = text();
    return Stream.of(words)
        .filter(text::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(() ->
            mistake(
                "%s cannot be '%s'; it is one of: %s"
                    .formatted(name, text, String.join(", ", words))));
  }

  public boolean isOn() {
    return oneOf("true", "false", "yes", "no", "on", "off").matches("true|yes|on");
  }

  /// Whether it has a key that has not been asked for.
  public boolean hasMore() {
    return !keys().keySet().stream().allMatch(this::wasAsked);
  }

  /// Throws for a key of its own that has not been asked for.
  public void requireNoMore() {
    keys()
        .forEach((key, value) -> {
          if (!wasAsked(key)) {
            throw value.mistake(
                "unknown key `%s`; here the keys are: %s".formatted(key, String.join(", ", asked)));
          }
        });
  }

  /// As [#requireNoMore], for all that has been read within it too.
  public void requireAllRead() {
    if (isMapping()) {
      requireNoMore();
      keys().values().forEach(YamlValue::requireAllRead);
    } else if (elements != null) {
      elements.forEach(YamlValue::requireAllRead);
    }
  }
}
