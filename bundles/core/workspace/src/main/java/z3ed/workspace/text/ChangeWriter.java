package z3ed.workspace.text;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.Tag;
import z3ed.api.rom.FixedLength;
import z3ed.api.rom.Grid;
import z3ed.workspace.merge.Alignment;
import z3ed.workspace.merge.Field;
import z3ed.workspace.merge.Naming;
import z3ed.workspace.merge.Values;

/// Writes a value as what differs from another: a record's changed fields, a grid's changed cells
/// by `x,y`, and a list's changed elements by their former place. [ChangeReader] reads that.
public record ChangeWriter(NodeWriter whole) {
  /// The value of an entry or element that is no longer there.
  public static final String REMOVED = "removed";

  /// The field that names the entry to start from, if that is another. No record can have it.
  static final String COPY = "copy of";

  static final String BEFORE = "before ";
  static final String END = "end";

  public static Node removed() {
    return NodeWriter.scalar(Tag.STR, REMOVED);
  }

  public Node entry(Record was, Record now) {
    return NodeWriter.mapping(fields(was, now), false);
  }

  /// `now` as a copy of the entry at `path`, which is `was`.
  public Node copy(String path, Record was, Record now) {
    List<NodeTuple> fields = fields(was, now);
    fields.addFirst(NodeWriter.field(COPY, whole.node(path, null)));
    return NodeWriter.mapping(fields, false);
  }

  private Node node(
      @Nullable Object was, @Nullable Object now, @Nullable Naming id, boolean fixed) {
    if (now == null) {
      return NodeWriter.scalar(Tag.NULL, "null");
    } else if (was instanceof Grid a && now instanceof Grid b && a.sameShape(b)) {
      return NodeWriter.mapping(cells(a, b), false);
    } else if (was instanceof List<?> a
        && now instanceof List<?> b
        && !Collections.disjoint(a, b)) {
      return NodeWriter.mapping(elements(a, b, id, fixed), false);
    } else if (was instanceof Record a && now instanceof Record b && Values.areRecords(a, b)) {
      return entry(a, b);
    }
    return whole.node(now, id);
  }

  private List<NodeTuple> fields(Record was, Record now) {
    var fields = new ArrayList<NodeTuple>();
    for (RecordComponent field : Values.fields(now)) {
      Object a = Values.get(was, field);
      Object b = Values.get(now, field);
      if (!Objects.equals(a, b)) {
        boolean fixed = field.isAnnotationPresent(FixedLength.class);
        fields.add(NodeWriter.field(Field.nameOf(field), node(a, b, Naming.of(field, now), fixed)));
      }
    }
    return fields;
  }

  private static List<NodeTuple> cells(Grid was, Grid now) {
    int digits = Integer.toHexString(was.max()).length();
    var runs = new ArrayList<NodeTuple>();
    for (int y = 0; y < now.height(); y++) {
      for (int x = 0, start = 0; x <= now.width(); x++) {
        if (x == now.width() || was.get(x, y) == now.get(x, y)) {
          if (start < x) {
            String cells = NodeWriter.cells(now, start, x, y, digits);
            runs.add(NodeWriter.field(start + "," + y, NodeWriter.scalar(Tag.STR, cells)));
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
      if (!added.get(i).isEmpty()) {
        edits.add(
            NodeWriter.field(
                i == was.size() ? END : BEFORE + i,
                whole.node(added.get(i).stream().map(now::get).toList(), id)));
      }
      if (i < was.size() && match[i] == Alignment.GONE) {
        edits.add(new NodeTuple(whole.node(i, null), removed()));
      } else if (i < was.size() && !was.get(i).equals(now.get(match[i]))) {
        edits.add(new NodeTuple(whole.node(i, null), whole.element(now.get(match[i]), id)));
      }
    }
    return edits;
  }
}
