package z3ed.workspace.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import org.yaml.snakeyaml.nodes.NodeTuple;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.InputFile;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.EntryText;

/// The [EntryText] service: any number of entries in one [Document].
@Service(EntryText.class)
public final class TextForm implements EntryText {
  @Override
  public Bytes write(List<? extends Entry<?>> entries, String fileName, Call call) {
    boolean json = fileName.toLowerCase(Locale.ROOT).endsWith(".json");
    var writer = new NodeWriter(json ? Names.NONE : call.names());
    List<NodeTuple> fields =
        entries.stream()
            .map(entry -> Nodes.field(entry.key().path(), writer.node(entry.value(), null)))
            .toList();
    return json ? Document.json(fields) : Document.yaml(fields);
  }

  @Override
  public List<Entry<?>> read(InputFile file, Rom rom, Call call) {
    var catalog = new Catalog(rom, call);
    var reader = new NodeReader(call.names());
    var entries = new LinkedHashMap<Key<?>, Entry<?>>();
    var faults = new Faults();
    for (NodeTuple field : Document.fields(file.text(), file.name())) {
      faults.check(
          file.name(),
          () -> {
            String path = Nodes.text(field.getKeyNode());
            Key<?> key = Nodes.at(field.getKeyNode(), () -> catalog.find(path));
            if (entries.put(key, reader.entry(key, field.getValueNode())) != null) {
              throw Nodes.fault(field.getKeyNode(), key + " is given twice");
            }
          });
    }
    faults.requireNone();
    if (entries.isEmpty()) {
      throw new UserError(file.name() + " holds no entry");
    }
    return List.copyOf(entries.values());
  }
}
