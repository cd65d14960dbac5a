package z3ed.workspace.text;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Minor;
import z3ed.api.rom.Scalar;
import z3ed.workspace.merge.Field;
import z3ed.workspace.merge.Naming;
import z3ed.workspace.merge.Values;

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
      return elements(node).stream()
          .map(element -> value(element, list.getActualTypeArguments()[0], id))
          .toList();
    }
    Class<?> kind = (Class<?>) type;
    if (kind == Grid.class) {
      return grid(node);
    } else if (kind.isRecord() && !Scalar.class.isAssignableFrom(kind)) {
      return record(node, kind);
    }
    String text = text(node);
    return at(node, () -> word(text, kind, id));
  }

  private Object word(String text, Class<?> kind, @Nullable Naming id) {
    if (kind == int.class || kind == Integer.class) {
      return id == null || id.type().isEmpty() ? Numbers.parse(text) : names.id(id.type(), text);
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
    List<String> known = Values.fieldsOf(type).stream().map(Field::nameOf).toList();
    if (!(node instanceof MappingNode mapping)) {
      throw fault(node, "expected the fields " + String.join(", ", known));
    }
    var given = new HashMap<String, Node>();
    for (NodeTuple field : mapping.getValue()) {
      String name = keyword(field.getKeyNode());
      if (!known.contains(name)) {
        throw fault(
            field.getKeyNode(),
            "there is no field '%s' here, only %s".formatted(name, String.join(", ", known)));
      } else if (given.put(name, field.getValueNode()) != null) {
        throw fault(field.getKeyNode(), "'%s' is given twice".formatted(name));
      }
    }
    return given;
  }

  private Object record(Node node, Class<?> type) {
    Map<String, Node> given = given(node, type);
    var values = new ArrayList<@Nullable Object>();
    for (RecordComponent component : Values.fieldsOf(type)) {
      Node value = given.get(Field.nameOf(component));
      boolean minor = component.isAnnotationPresent(Minor.class);
      if (value == null && !minor) {
        throw fault(node, "the field '%s' is missing".formatted(Field.nameOf(component)));
      }
      Naming id =
          Naming.of(
              component,
              flag ->
                  given.get(flag) instanceof ScalarNode set
                      && Boolean.parseBoolean(set.getValue()));
      values.add(
          value == null || (minor && value.getTag().equals(Tag.NULL))
              ? Field.emptyOf(component)
              : value(value, component.getGenericType(), id));
    }
    return at(node, () -> Values.make(type, values));
  }

  static int[] cells(Node row) {
    String[] cells = text(row).strip().split("\\s+", -1);
    if (!Stream.of(cells)
        .allMatch(cell ->
            cell.length() <= 4
                && !cell.isEmpty()
                && cell.chars().allMatch(HexFormat::isHexDigit))) {
      throw fault(row, "a row is hexadecimal numbers with spaces between them");
    }
    return Stream.of(cells).mapToInt(HexFormat::fromHexDigits).toArray();
  }

  private static Grid grid(Node node) {
    var rows = new ArrayList<int[]>();
    for (Node row : elements(node)) {
      int[] cells = cells(row);
      if (!rows.isEmpty() && cells.length != rows.getFirst().length) {
        throw fault(
            row,
            "this row has %d cells, and the first has %d"
                .formatted(cells.length, rows.getFirst().length));
      }
      rows.add(cells);
    }
    return Grid.of(
        rows.isEmpty() ? 0 : rows.getFirst().length, rows.size(), (x, y) -> rows.get(y)[x]);
  }

  /// Deleting a list's last line leaves a key with nothing after it.
  public static List<Node> elements(Node node) {
    if (node instanceof SequenceNode sequence) {
      return sequence.getValue();
    } else if (node.getTag().equals(Tag.NULL)) {
      return List.of();
    }
    throw fault(node, "expected a list");
  }

  public static String text(Node node) {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue();
    }
    throw fault(node, "expected one value; text that starts with [ or { needs quotes");
  }

  /// Gives the line of `node` to what `work` refuses.
  public static <T> T at(Node node, Supplier<T> work) {
    try {
      return work.get();
    } catch (UserError e) {
      throw e.in(line(node));
    } catch (IllegalArgumentException e) {
      throw new UserError(UserError.Kind.FAILED, line(node) + ": " + e.getMessage(), e);
    }
  }

  public static UserError fault(Node node, String message) {
    return new UserError(line(node) + ": " + message);
  }

  public static String line(Node node) {
    return "line " + (node.getStartMark().getLine() + 1);
  }

  /// A word of the format's own, in which letter case has no meaning.
  static String keyword(Node node) {
    return text(node).toLowerCase(Locale.ROOT);
  }
}
