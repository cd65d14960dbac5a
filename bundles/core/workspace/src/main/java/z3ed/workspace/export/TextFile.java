package z3ed.workspace.export;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.workspace.text.Document;
import z3ed.workspace.text.Nodes;

/// One file of an export, which holds one named thing.
///
/// @param name as messages give it
record TextFile(String name, Bytes content) {
  static final String ENDING = ".yaml";

  static Bytes write(String field, Node value) {
    return Document.yaml(List.of(Nodes.field(field, value)));
  }

  /// Throws [UserError], with file and line, unless its one field is `wanted`, in a spelling that
  /// `fits`, and `reader` takes the value.
  <T> T read(Predicate<String> fits, String wanted, Function<Node, T> reader) {
    List<NodeTuple> fields = Document.fields(Text.decode(content, name), name);
    if (fields.isEmpty()) {
      throw new UserError("%s: line 1: it should hold '%s'".formatted(name, wanted));
    }
    try {
      for (int i = 0; i < fields.size(); i++) {
        Node key = fields.get(i).getKeyNode();
        if (i > 0 || !Nodes.at(key, () -> fits.test(Nodes.text(key)))) {
          throw Nodes.fault(
              key,
              "'%s' is misplaced: this file holds '%s', once".formatted(Nodes.text(key), wanted));
        }
      }
      return reader.apply(fields.getFirst().getValueNode());
    } catch (UserError e) {
      throw e.in(name, UserError.Kind.FAILED);
    }
  }
}
