package z3ed.workspace.text;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.Tag;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Scalar;
import z3ed.workspace.value.Field;
import z3ed.workspace.value.Naming;
import z3ed.workspace.value.Values;

/// Turns YAML's nodes into values. The type that is wanted decides what a word means, and each
/// error has its line.
public record NodeReader(Names names) {
  <V extends Record> Entry<V> entry(Key<V> key, Node node) {
    return new Entry<>(key, read(node, key.type()));
  }

  public <V extends Record> V read(Node node, Class<V> type) {
    return type.cast(value(node, type, null));
  }

  Object value(Node node, Type type, @Nullable Naming id) {
    if (type instanceof ParameterizedType list) {
      return Nodes.elements(node).stream()
          .map(element -> value(element, list.getActualTypeArguments()[0], id))
          .toList();
    }
    Class<?> kind = (Class<?>) type;
    if (kind == Grid.class) {
      return grid(node);
    } else if (kind.isRecord() && !Scalar.class.isAssignableFrom(kind)) {
      return record(node, kind);
    }
    String text = Nodes.text(node);
    return Nodes.at(node, () -> word(text, kind, id));
  }

  private Object word(String text, Class<?> kind, @Nullable Naming id) {
    if (kind == int.class || kind == Integer.class) {
      return id == null || id.type().isEmpty() ? Numbers.typed(text) : names.id(id.type(), text);
    } else if (kind == boolean.class || kind == Boolean.class) {
      return oneOf(text, new Boolean[] {true, false});
    } else if (kind.isEnum()) {
      return oneOf(text, kind.getEnumConstants());
    } else if (kind == Bytes.class) {
      return Bytes.copyOf(HexFormat.of().parseHex(text.replace(" ", "")));
    }
    return kind == String.class ? text : Values.parse(kind, text);
  }

  private static Object oneOf(String text, Object[] choices) {
    Function<Object, String> spelling =
        choice ->
            (choice instanceof Enum<?> constant ? constant.name() : choice.toString())
                .toLowerCase(Locale.ROOT);
    return Stream.of(choices)
        .filter(choice -> spelling.apply(choice).equalsIgnoreCase(text.replaceAll("[- ]", "_")))
        .findFirst()
        .orElseThrow(() ->
            new UserError(
                "'%s' is not one of %s"
                    .formatted(text, Stream.of(choices).map(spelling).collect(joining(", ")))));
  }

  /// The fields that `node` gives of a record, by name.
  static Map<String, Node> given(Node node, Class<?> type) {
    List<String> known = Values.fieldsOf(type).stream().map(Field::name).toList();
    if (!(node instanceof MappingNode mapping)) {
      throw Nodes.fault(node, "expected the fields " + String.join(", ", known));
    }
    var given = new HashMap<String, Node>();
    for (NodeTuple field : mapping.getValue()) {
      String name = Nodes.keyword(field.getKeyNode());
      if (!known.contains(name)) {
        throw Nodes.fault(
            field.getKeyNode(),
            "there is no field '%s' here, only %s".formatted(name, String.join(", ", known)));
      } else if (given.put(name, field.getValueNode()) != null) {
        throw Nodes.fault(field.getKeyNode(), "'%s' is given twice".formatted(name));
      }
    }
    return given;
  }

  private Object record(Node node, Class<?> type) {
    Map<String, Node> given = given(node, type);
    var values = new ArrayList<@Nullable Object>();
    Predicate<String> isSet =
        flag -> given.get(flag) instanceof ScalarNode set && Boolean.parseBoolean(set.getValue());
    for (Field field : Values.fieldsOf(type)) {
      Node value = given.get(field.name());
      if (value == null && !field.minor()) {
        throw Nodes.fault(node, "the field '%s' is missing".formatted(field.name()));
      }
      values.add(
          value == null || (field.minor() && value.getTag().equals(Tag.NULL))
              ? field.empty()
              : value(value, field.type(), field.naming(isSet)));
    }
    return Nodes.at(node, () -> Values.make(type, values));
  }

  static int[] cells(Node row) {
    String[] cells = Nodes.text(row).strip().split("\\s+", -1);
    if (!Stream.of(cells)
        .allMatch(cell ->
            cell.length() <= 4
                && !cell.isEmpty()
                && cell.chars().allMatch(HexFormat::isHexDigit))) {
      throw Nodes.fault(row, "a row is hexadecimal numbers with spaces between them");
    }
    return Stream.of(cells).mapToInt(HexFormat::fromHexDigits).toArray();
  }

  private static Grid grid(Node node) {
    var rows = new ArrayList<int[]>();
    for (Node row : Nodes.elements(node)) {
      int[] cells = cells(row);
      if (!rows.isEmpty() && cells.length != rows.getFirst().length) {
        throw Nodes.fault(
            row,
            "this row has %d cells, and the first has %d"
                .formatted(cells.length, rows.getFirst().length));
      }
      rows.add(cells);
    }
    return Grid.of(
        rows.isEmpty() ? 0 : rows.getFirst().length, rows.size(), (x, y) -> rows.get(y)[x]);
  }
}
