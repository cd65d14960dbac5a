package z3ed.workspace.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.comments.CommentLine;
import org.yaml.snakeyaml.comments.CommentType;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Scalar;
import z3ed.workspace.merge.Field;
import z3ed.workspace.merge.Naming;
import z3ed.workspace.merge.Values;

/// Turns values into YAML's nodes. An element of a list takes one line where it can, so that a line
/// of a diff is one thing, and names follow as comments.
public record NodeWriter(Names names) {
  private static final Pattern LINE_BREAK = Pattern.compile("\\R");

  /// `id` is what the numbers in `value` stand for.
  public Node node(Object value, @Nullable Naming id) {
    return switch (value) {
      case Integer number when id != null ->
          commented(plain(value, id), id.name(number, names).stream().toList());
      case Grid grid -> sequence(rows(grid).map(row -> plain(row, null)).toList());
      case List<?> list -> sequence(list.stream().map(element -> element(element, id)).toList());
      case Record record when !(record instanceof Scalar) ->
          mapping(
              Field.shown(record).stream()
                  .map(field -> field(field.name(), node(field.value(), field.id())))
                  .toList(),
              false);
      default -> plain(value, id);
    };
  }

  Node element(Object element, @Nullable Naming id) {
    if (!Values.areRecords(element)
        || !Field.shown((Record) element).stream().map(Field::value).allMatch(NodeWriter::isWord)) {
      return node(element, id);
    }
    List<Field> fields = Field.shown((Record) element);
    return commented(
        mapping(
            fields.stream()
                .map(field -> field(field.name(), plain(field.value(), field.id())))
                .toList(),
            true),
        fields.stream().flatMap(field -> field.thing(names).stream()).toList());
  }

  private static boolean isWord(Object value) {
    return !(value instanceof Grid || value instanceof List || Values.areRecords(value));
  }

  private static Stream<String> rows(Grid grid) {
    int digits = Integer.toHexString(grid.max()).length();
    return IntStream.range(0, grid.height()).mapToObj(y -> cells(grid, 0, grid.width(), y, digits));
  }

  /// Cells of one row, as one string of hexadecimal numbers.
  static String cells(Grid grid, int from, int to, int y, int digits) {
    var cells = new StringJoiner(" ");
    for (int x = from; x < to; x++) {
      cells.add(Numbers.hex(grid.get(x, y), digits).substring(2));
    }
    return cells.toString();
  }

  private static Node plain(Object value, @Nullable Naming id) {
    return switch (value) {
      case Integer number ->
          scalar(
              Tag.INT,
              id == null || number < 0 ? number.toString() : Numbers.hex(number, id.digits()));
      case Boolean flag -> scalar(Tag.BOOL, flag.toString());
      case Enum<?> constant -> scalar(Tag.STR, constant.name().toLowerCase(Locale.ROOT));
      default -> scalar(Tag.STR, value.toString());
    };
  }

  static Node scalar(Tag tag, String text) {
    return new ScalarNode(
        tag, text, null, null, text.contains("\n") ? ScalarStyle.LITERAL : ScalarStyle.PLAIN);
  }

  private static Node commented(Node node, List<String> words) {
    if (!words.isEmpty()) {
      node.setInLineComments(
          List.of(
              new CommentLine(
                  null,
                  null,
                  " " + LINE_BREAK.matcher(Text.oneLine(String.join("; ", words))).replaceAll(" "),
                  CommentType.IN_LINE)));
    }
    return node;
  }

  static Node sequence(List<Node> elements) {
    return new SequenceNode(Tag.SEQ, elements, FlowStyle.BLOCK);
  }

  static Node mapping(List<NodeTuple> fields, boolean oneLine) {
    return new MappingNode(Tag.MAP, fields, oneLine ? FlowStyle.FLOW : FlowStyle.BLOCK);
  }

  public static NodeTuple field(String name, Node value) {
    return new NodeTuple(scalar(Tag.STR, name), value);
  }

  static JsonNode json(Node node) {
    JsonNodeFactory json = JsonNodeFactory.instance;
    if (node instanceof MappingNode mapping) {
      ObjectNode object = json.objectNode();
      mapping
          .getValue()
          .forEach(
              field -> object.set(NodeReader.text(field.getKeyNode()), json(field.getValueNode())));
      return object;
    } else if (node instanceof SequenceNode sequence) {
      return json.arrayNode().addAll(sequence.getValue().stream().map(NodeWriter::json).toList());
    }
    String text = NodeReader.text(node);
    if (node.getTag().equals(Tag.INT)) {
      return json.numberNode(Numbers.parse(text));
    }
    return node.getTag().equals(Tag.BOOL)
        ? json.booleanNode(Boolean.parseBoolean(text))
        : json.textNode(text);
  }
}
