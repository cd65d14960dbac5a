package z3ed.workspace.text;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import z3ed.api.Numbers;
import z3ed.api.rom.Grid;
import z3ed.workspace.value.Field;
import z3ed.workspace.value.Naming;
import z3ed.workspace.value.Values;

/// Reads what [ChangeWriter] writes. Any grid or list may be given whole instead. A change that is
/// there twice counts once, as keeping both sides of a conflict can repeat a line.
public record ChangeReader(NodeReader whole) {
  private static final int DEEPEST = 16;

  public static boolean isRemoved(Node node) {
    return node instanceof ScalarNode word
        && word.getValue().equalsIgnoreCase(ChangeWriter.REMOVED);
  }

  /// An entry's value after the changes in `node`.
  ///
  /// @param was null for an entry that is new
  /// @param source finds the entry that this one is a copy of
  public Record entry(
      Node node,
      Class<? extends Record> type,
      @Nullable Record was,
      Function<String, Record> source) {
    if (node instanceof SequenceNode lines) {
      return entry(nested(lines), type, was, source);
    }
    if (!(node instanceof MappingNode mapping)) {
      return was != null && node.getTag().equals(Tag.NULL) ? was : whole.read(node, type);
    }
    var fields = new ArrayList<NodeTuple>();
    Record copied = null;
    for (NodeTuple field : mapping.getValue()) {
      if (copied == null && Nodes.keyword(field.getKeyNode()).equals(ChangeWriter.COPY)) {
        String path = Nodes.text(field.getValueNode());
        copied = Nodes.at(field.getValueNode(), () -> source.apply(path));
        if (!type.isInstance(copied)) {
          throw Nodes.fault(field.getValueNode(), path + " is another kind of entry");
        }
      } else {
        fields.add(field);
      }
    }
    mapping.setValue(fields);
    return type.cast(value(mapping, type, null, copied != null ? copied : was));
  }

  /// Makes `header: {palette: 3}` of the line `header.palette: 3`.
  private static MappingNode nested(SequenceNode lines) {
    MappingNode root = emptyAt(lines);
    var folders = new HashMap<List<String>, MappingNode>();
    var seen = new HashSet<List<String>>();
    for (Node line : lines.getValue()) {
      if (!(line instanceof MappingNode changes)) {
        throw Nodes.fault(line, "expected a change, such as `header.palette: 3`");
      }
      for (NodeTuple change : changes.getValue()) {
        Node key = change.getKeyNode();
        String path = Nodes.keyword(key);
        if (change.getValueNode() instanceof ScalarNode word
            && !seen.add(List.of(path, word.getValue()))) {
          continue;
        }
        List<String> steps = List.of(path.split("\\.", DEEPEST));
        MappingNode folder = root;
        for (int i = 1; i < steps.size(); i++) {
          MappingNode parent = folder;
          folder =
              folders.computeIfAbsent(
                  steps.subList(0, i), way -> add(parent, key, way.getLast(), emptyAt(key)));
        }
        var _ = add(folder, key, steps.getLast(), change.getValueNode());
      }
    }
    return root;
  }

  private static MappingNode emptyAt(Node place) {
    return new MappingNode(
        Tag.MAP, true, new ArrayList<>(), place.getStartMark(), null, FlowStyle.BLOCK);
  }

  private static <N extends Node> N add(MappingNode parent, Node place, String name, N value) {
    var key = new ScalarNode(Tag.STR, name, place.getStartMark(), null, ScalarStyle.PLAIN);
    parent.getValue().add(new NodeTuple(key, value));
    return value;
  }

  private Object value(Node node, Type type, @Nullable Naming id, @Nullable Object was) {
    if (node instanceof MappingNode edits) {
      if (was instanceof Grid grid) {
        return cells(edits, grid);
      } else if (was instanceof List<?> list && type instanceof ParameterizedType listType) {
        return elements(edits, listType, id, list);
      } else if (was instanceof Record record && Values.isRecord(record)) {
        return fields(edits, record);
      }
    }
    return whole.value(node, type, id);
  }

  private Object fields(Node node, Record was) {
    Map<String, Node> given = NodeReader.given(node, was.getClass());
    Predicate<String> isSet =
        flag ->
            given.get(flag) instanceof ScalarNode set
                ? Boolean.parseBoolean(set.getValue())
                : Values.isSet(was, flag);
    var values = new ArrayList<@Nullable Object>();
    for (Field field : Values.fields(was)) {
      Node value = given.get(field.name());
      Object old = field.get(was);
      // Deleting the last change under a field leaves its name with nothing after it.
      if (value == null || isBare(value)) {
        values.add(old);
      } else if (value.getTag().equals(Tag.NULL) && field.minor()) {
        values.add(field.empty());
      } else {
        values.add(value(value, field.type(), field.naming(isSet), old));
      }
    }
    return Nodes.at(node, () -> Values.make(was.getClass(), values));
  }

  private static boolean isBare(Node node) {
    return node instanceof ScalarNode word && word.isPlain() && word.getValue().isEmpty();
  }

  private static Grid cells(MappingNode runs, Grid was) {
    var changed = new HashMap<Integer, Integer>();
    for (NodeTuple run : runs.getValue()) {
      Node place = run.getKeyNode();
      String[] xy = Nodes.text(place).split(",", -1);
      if (xy.length != 2) {
        throw Nodes.fault(place, "expected a place, such as 3,4, and then its cells");
      }
      int x = index(place, "x", xy[0], was.width());
      int y = index(place, "y", xy[1], was.height());
      for (int cell : NodeReader.cells(run.getValueNode())) {
        if (x == was.width()) {
          throw Nodes.fault(place, "these cells run past the end of the row");
        } else if (!changed.computeIfAbsent(y * was.width() + x, _ -> cell).equals(cell)) {
          throw Nodes.fault(place, "the cell %d,%d is given twice".formatted(x, y));
        }
        x++;
      }
    }
    return Grid.of(
        was.width(),
        was.height(),
        (x, y) -> changed.getOrDefault(y * was.width() + x, was.get(x, y)));
  }

  private List<Object> elements(
      MappingNode edits, ParameterizedType type, @Nullable Naming id, List<?> was) {
    // What stands before element i is at 2i, and the element itself at 2i + 1.
    var slots = new TreeMap<Integer, Set<List<?>>>();
    for (NodeTuple edit : edits.getValue()) {
      Node place = edit.getKeyNode();
      Node value = edit.getValueNode();
      String name = Nodes.text(place);
      int slot;
      if (name.equals(ChangeWriter.END)) {
        slot = 2 * was.size();
      } else if (name.startsWith(ChangeWriter.BEFORE)) {
        slot =
            2
                * index(
                    place, "the element", name.substring(ChangeWriter.BEFORE.length()), was.size());
      } else {
        slot = 2 * index(place, "the element", name, was.size()) + 1;
      }
      boolean adds = slot % 2 == 0;
      List<?> content;
      if (adds && (value instanceof SequenceNode || isBare(value))) {
        content = (List<?>) whole.value(value, type, id);
      } else if (!adds && isRemoved(value)) {
        content = List.of();
      } else {
        content = List.of(whole.value(value, type.getActualTypeArguments()[0], id));
      }
      Set<List<?>> given = slots.computeIfAbsent(slot, _ -> new LinkedHashSet<>());
      given.add(content);
      if (!adds && given.size() > 1) {
        throw Nodes.fault(place, "'%s' is given twice".formatted(name));
      }
    }
    IntStream.range(0, was.size())
        .forEach(i -> slots.putIfAbsent(2 * i + 1, Set.of(List.of(was.get(i)))));
    return slots.values().stream().flatMap(Set::stream).<Object>flatMap(List::stream).toList();
  }

  private static int index(Node place, String what, String text, int count) {
    return Nodes.at(place, () -> Numbers.within(what, Numbers.typed(text.strip()), 0, count - 1));
  }
}
