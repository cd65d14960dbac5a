package z3ed.workspace.text;

import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import org.osgi.service.component.annotations.Component;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.InputFile;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.store.Json;
import z3ed.api.workspace.EntryText;

/// The [EntryText] service. A file is a mapping: `z3ed`, the format's version, and then a value for
/// each entry's path.
@Component
public final class TextForm implements EntryText {
  private static final String MARK = "z3ed";
  private static final int VERSION = 1;
  private static final int DEEPEST = 64;
  private static final int MOST_LISTED = 20;

  @Override
  public Bytes write(List<? extends Entry<?>> entries, String fileName, Call call) {
    boolean json = fileName.toLowerCase(Locale.ROOT).endsWith(".json");
    var writer = new NodeWriter(json ? Names.NONE : call.names());
    var fields = new ArrayList<>(List.of(NodeWriter.field(MARK, writer.node(VERSION, null))));
    entries.forEach(entry ->
        fields.add(NodeWriter.field(entry.key().path(), writer.node(entry.value(), null))));
    Node root = NodeWriter.mapping(fields, false);
    if (json) {
      return Json.bytes(NodeWriter.json(root));
    }
    var options = new DumperOptions();
    options.setProcessComments(true);
    options.setSplitLines(false);
    options.setIndicatorIndent(2);
    options.setIndentWithIndicator(true);
    var text = new StringWriter();
    new Yaml(options).serialize(root, text);
    return Bytes.utf8(text.toString());
  }

  @Override
  public List<Entry<?>> read(InputFile file, Rom rom, Call call) {
    var catalog = new Catalog(rom, call);
    var reader = new NodeReader(call.names());
    var entries = new LinkedHashMap<Key<?>, Entry<?>>();
    var faults = new ArrayList<UserError>();
    for (NodeTuple field : root(file).getValue()) {
      try {
        String path = NodeReader.text(field.getKeyNode());
        if (path.equals(MARK)) {
          requireVersion(field.getValueNode());
          continue;
        }
        Key<?> key = NodeReader.at(field.getKeyNode(), () -> catalog.find(path));
        if (entries.put(key, reader.entry(key, field.getValueNode())) != null) {
          throw NodeReader.fault(field.getKeyNode(), key + " is given twice");
        }
      } catch (UserError e) {
        faults.add(e.in(file.name(), UserError.Kind.FAILED));
      }
    }
    if (!faults.isEmpty()) {
      faults.stream()
          .skip(1)
          .limit(MOST_LISTED)
          .forEach(also -> faults.getFirst().hint("also " + also.getMessage()));
      throw faults.getFirst();
    } else if (entries.isEmpty()) {
      throw new UserError(file.name() + " holds no entry");
    }
    return List.copyOf(entries.values());
  }

  private static void requireVersion(Node version) {
    int found = NodeReader.at(version, () -> Numbers.parse(NodeReader.text(version)));
    if (found != VERSION) {
      throw NodeReader.fault(
          version, "this z3ed reads format version %d, not %d".formatted(VERSION, found));
    }
  }

  /// JSON is YAML too. Only the nodes are built, so no tag can make an object, and `no` or `010`
  /// stay as they were typed.
  private static MappingNode root(InputFile file) {
    var options = new LoaderOptions();
    options.setCodePointLimit(Text.LIMIT);
    options.setNestingDepthLimit(DEEPEST);
    String text = file.text();
    // JSON may be indented with tabs, which YAML forbids, and has none within its strings.
    text = text.stripLeading().startsWith("{") ? text.replace('\t', ' ') : text;
    try {
      if (new Yaml(options).compose(new StringReader(text)) instanceof MappingNode root) {
        return root;
      }
      throw new UserError(file.name() + " is not a file of entries")
          .hint("`z3ed entry export` writes one");
    } catch (MarkedYAMLException e) {
      throw new UserError(
          UserError.Kind.FAILED,
          "%s: line %d: not valid YAML or JSON: %s"
              .formatted(file.name(), e.getProblemMark().getLine() + 1, e.getProblem()),
          e);
    } catch (YAMLException e) {
      throw new UserError(
          UserError.Kind.FAILED,
          "%s is not valid YAML or JSON: %s".formatted(file.name(), e.getMessage()),
          e);
    }
  }
}
