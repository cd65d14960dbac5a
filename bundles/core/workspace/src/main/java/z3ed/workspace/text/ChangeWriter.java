package z3ed.workspace.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import z3ed.api.rom.Grid;
import z3ed.workspace.value.Alignment;
import z3ed.workspace.value.Field;
import z3ed.workspace.value.Naming;
import z3ed.workspace.value.Values;

/// Writes a value as what differs from another: a record's changed fields, a grid's changed cells
/// by `x,y`, and a list's changed elements by their former place. [ChangeReader] reads that.
///
/// Each change is a line with its whole path, so it means the same wherever git puts it.
public record ChangeWriter(NodeWriter whole) {
  /// The value of an entry or element that is no longer there.
  public static final String REMOVED = "removed";

  /// The field that names the entry to start from, if that is another. No record can have it.
  static final String COPY = "copy of";

  static final String BEFORE = "before ";
  static final String END = "end";

  public static Node removed() {
    return Nodes.scalar(Tag.STR, REMOVED);
  }

  public Node entry(Record was, Record now) {
    return lines(fields(was, now));
  }

  /// `now` as a copy of the entry at `path`, which is `was`.
  public Node copy(String path, Record was, Record now) {
    List<NodeTuple> fields = fields(was, now);
    fields.addFirst(Nodes.field(COPY, whole.node(path, null)));
    return lines(fields);
  }

  private static Node lines(List<NodeTuple> changes) {
    return Nodes.sequence(
        changes.stream().map(change -> Nodes.mapping(List.of(change), false)).toList());
  }

  private List<NodeTuple> fields(Record was, Record now) {
    var changes = new ArrayList<NodeTuple>();
    for (Field field : Values.fields(now)) {
      Object a = field.get(was);
      Object b = field.get(now);
      if (!Objects.equals(a, b)) {
        changes.addAll(field(field, a, b, field.namingIn(now)));
      }
    }
    return changes;
  }

  private List<NodeTuple> field(
      Field field, @Nullable Object was, @Nullable Object now, @Nullable Naming id) {
    String name = field.name();
    if (was instanceof Grid a && now instanceof Grid b && a.sameShape(b)) {
      return under(name, cells(a, b));
    } else if (was instanceof List<?> a && now instanceof List<?> b) {
      return under(name, elements(a, b, id, field.fixedLength()));
    } else if (was instanceof Record a && now instanceof Record b && Values.areRecords(a, b)) {
      return under(name, fields(a, b));
    }
    return List.of(
        Nodes.field(name, now == null ? Nodes.scalar(Tag.NULL, "null") : whole.node(now, id)));
  }

  private static List<NodeTuple> under(String name, List<NodeTuple> changes) {
    return changes.stream()
        .map(change ->
            Nodes.field(name + "." + Nodes.text(change.getKeyNode()), change.getValueNode()))
        .toList();
  }

  private static List<NodeTuple> cells(Grid was, Grid now) {
    int digits = Integer.toHexString(was.max()).length();
    var runs = new ArrayList<NodeTuple>();
    for (int y = 0; y < now.height(); y++) {
      for (int x = 0, start = 0; x <= now.width(); x++) {
        if (x == now.width() || was.get(x, y) == now.get(x, y)) {
          if (start < x) {
            String cells = NodeWriter.cells(now, start, x, y, digits);
            runs.add(Nodes.field(start + "," + y, Nodes.scalar(Tag.STR, cells)));
          }
          start = x + 1;
        }
      }
    }
    return runs;
  }

  private List<NodeTuple> elements(List<?> was, List<?> now, @Nullable Naming id, boolean fixed) {
    int[] match = Alignment.of(was, now, fixed);
    List<List<Integer>> added = Alignment.additions(match, now.size());
    var edits = new ArrayList<NodeTuple>();
    for (int i = 0; i <= was.size(); i++) {
      for (Node addition : additions(added.get(i).stream().map(now::get).toList(), id)) {
        edits.add(Nodes.field(i == was.size() ? END : BEFORE + i, addition));
      }
      if (i < was.size() && match[i] == Alignment.GONE) {
        edits.add(new NodeTuple(whole.node(i, null), removed()));
      } else if (i < was.size() && !was.get(i).equals(now.get(match[i]))) {
        edits.add(new NodeTuple(whole.node(i, null), whole.element(now.get(match[i]), id)));
      }
    }
    return edits;
  }

  /// A line for each, unless a reader would take two for one, or one for several.
  private List<Node> additions(List<?> added, @Nullable Naming id) {
    List<Node> lines = added.stream().map(element -> whole.element(element, id)).toList();
    return Set.copyOf(added).size() < added.size()
            || lines.stream().anyMatch(SequenceNode.class::isInstance)
        ? List.of(Nodes.sequence(lines))
        : lines;
  }
}
