package z3ed.workspace.text;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.emitter.Emitter;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.resolver.Resolver;
import org.yaml.snakeyaml.serializer.Serializer;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.store.Json;
import z3ed.api.store.Yaml;

/// A text file of z3ed's. It is a mapping: `z3ed`, the format's version, and then the content.
public final class Document {
  private static final String MARK = "z3ed";
  private static final int VERSION = 1;

  /// Knows what other readers would take for a number or a flag, which then gets quotes.
  private static final Resolver RESOLVER = new Resolver();

  private Document() {}

  static Bytes json(List<NodeTuple> fields) {
    return Json.bytes(Nodes.json(marked(fields)));
  }

  public static Bytes yaml(List<NodeTuple> fields) {
    var options = new DumperOptions();
    options.setProcessComments(true);
    options.setSplitLines(false);
    options.setIndicatorIndent(2);
    options.setIndentWithIndicator(true);
    var text = new StringWriter();
    var out = new Serializer(new Emitter(text, options), RESOLVER, options, null);
    try {
      out.open();
      out.serialize(marked(fields));
      out.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Bytes.utf8(text.toString());
  }

  private static Node marked(List<NodeTuple> fields) {
    NodeTuple mark = Nodes.field(MARK, Nodes.scalar(Tag.INT, Integer.toString(VERSION)));
    return Nodes.mapping(Stream.concat(Stream.of(mark), fields.stream()).toList(), false);
  }

  /// All but the version. Throws [UserError], with the file's `name`, for any other kind of text.
  public static List<NodeTuple> fields(String text, String name) {
    var fields = new ArrayList<NodeTuple>();
    for (NodeTuple field : root(text, name).getValue()) {
      if (field.getKeyNode() instanceof ScalarNode key && key.getValue().equalsIgnoreCase(MARK)) {
        requireVersion(field.getValueNode(), name);
      } else {
        fields.add(field);
      }
    }
    return fields;
  }

  private static void requireVersion(Node version, String name) {
    try {
      int found = Nodes.at(version, () -> Numbers.parse(Nodes.text(version)));
      if (found != VERSION) {
        throw Nodes.fault(
            version, "this z3ed reads format version %d, not %d".formatted(VERSION, found));
      }
    } catch (UserError e) {
      throw e.in(name, UserError.Kind.FAILED);
    }
  }

  private static MappingNode root(String text, String name) {
    int clash = text.indexOf("<<<<<<< ");
    if (clash == 0 || (clash > 0 && text.charAt(clash - 1) == '\n')) {
      throw new UserError(
              "%s: line %d: git has left a conflict here"
                  .formatted(name, text.substring(0, clash).lines().count() + 1))
          .hint("keep the lines that you want, and delete git's marks");
    }
    Node root;
    try {
      root = Yaml.parse(text, line -> name + ": line " + line);
    } catch (UserError e) {
      throw text.contains("\u00A0")
          ? e.hint("it has no-break spaces, as text from a web page does; make them plain ones")
          : e;
    }
    if (root instanceof MappingNode mapping) {
      return mapping;
    }
    throw new UserError(name + " is not a file of entries").hint("`z3ed entry export` writes one");
  }
}
