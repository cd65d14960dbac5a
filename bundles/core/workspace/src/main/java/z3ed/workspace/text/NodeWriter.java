package z3ed.workspace.text;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.comments.CommentLine;
import org.yaml.snakeyaml.comments.CommentType;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.Tag;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.rom.Grid;
import z3ed.workspace.value.Naming;
import z3ed.workspace.value.Shown;
import z3ed.workspace.value.Values;

/// Turns values into YAML's nodes. An element of a list takes one line where it can, so that a line
/// of a diff is one thing, and names follow as comments.
public record NodeWriter(Names names) {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final Pattern LINE_BREAK = Pattern.compile("\\R");

  /// `id` is what the numbers in `value` stand for.
  public Node node(Object value, @Nullable Naming id) {
    return switch (value) {
      case Integer number when id != null ->
          commented(plain(value, id), id.name(number, names).stream().toList());
      case Grid grid -> Nodes.sequence(rows(grid).map(row -> plain(row, null)).toList());
      case List<?> list ->
          Nodes.sequence(list.stream().map(element -> element(element, id)).toList());
      case Record record when Values.isRecord(record) ->
          Nodes.mapping(
              Shown.fieldsOf(record).stream()
                  .map(field -> Nodes.field(field.name(), node(field.value(), field.id())))
                  .toList(),
              false);
      default -> plain(value, id);
    };
  }

  Node element(Object element, @Nullable Naming id) {
    if (!Values.isRecord(element)) {
      return node(element, id);
    }
    List<Shown> fields = Shown.fieldsOf(element);
    if (!fields.stream().map(Shown::value).allMatch(NodeWriter::isWord)) {
      return node(element, id);
    }
    return commented(
        Nodes.mapping(
            fields.stream()
                .map(field -> Nodes.field(field.name(), plain(field.value(), field.id())))
                .toList(),
            true),
        fields.stream().flatMap(field -> field.thing(names).stream()).toList());
  }

  private static boolean isWord(Object value) {
    return !(value instanceof Grid || value instanceof List || Values.isRecord(value));
  }

  private static Stream<String> rows(Grid grid) {
    int digits = Integer.toHexString(grid.max()).length();
    return IntStream.range(0, grid.height()).mapToObj(y -> cells(grid, 0, grid.width(), y, digits));
  }

  /// Cells of one row, as one string of hexadecimal numbers.
  static String cells(Grid grid, int from, int to, int y, int digits) {
    var cells = new StringBuilder();
    for (int x = from; x < to; x++) {
      int cell = grid.get(x, y);
      cells.append(x > from ? " " : "");
      for (int shift = 12; shift >= 0; shift -= 4) {
        if (shift < 4 * digits || cell >> shift != 0) {
          cells.append(HEX.toLowHexDigit(cell >> shift));
        }
      }
    }
    return cells.toString();
  }

  private static Node plain(Object value, @Nullable Naming id) {
    return switch (value) {
      case Integer number ->
          Nodes.scalar(
              Tag.INT,
              id == null || number < 0 ? number.toString() : Numbers.hex(number, id.digits()));
      case Boolean flag -> Nodes.scalar(Tag.BOOL, flag.toString());
      case Enum<?> constant -> Nodes.scalar(Tag.STR, constant.name().toLowerCase(Locale.ROOT));
      default -> Nodes.scalar(Tag.STR, value.toString());
    };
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
}
