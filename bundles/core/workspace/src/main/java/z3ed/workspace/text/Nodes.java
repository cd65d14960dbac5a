package z3ed.workspace.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import z3ed.api.Numbers;
import z3ed.api.UserError;

/// Makes YAML's nodes, and takes them apart with errors that name their line.
public final class Nodes {
  private Nodes() {}

  static Node scalar(Tag tag, String text) {
    return new ScalarNode(
        tag, text, null, null, text.contains("\n") ? ScalarStyle.LITERAL : ScalarStyle.PLAIN);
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
          .forEach(field -> object.set(text(field.getKeyNode()), json(field.getValueNode())));
      return object;
    } else if (node instanceof SequenceNode sequence) {
      return json.arrayNode().addAll(sequence.getValue().stream().map(Nodes::json).toList());
    }
    String text = text(node);
    if (node.getTag().equals(Tag.INT)) {
      return json.numberNode(Numbers.parse(text));
    }
    return node.getTag().equals(Tag.BOOL)
        ? json.booleanNode(Boolean.parseBoolean(text))
        : json.textNode(text);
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
