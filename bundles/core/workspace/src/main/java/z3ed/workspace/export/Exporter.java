package z3ed.workspace.export;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.yaml.snakeyaml.nodes.Node;
import z3ed.api.Bytes;
import z3ed.api.Ranges;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Key;
import z3ed.workspace.image.Image;
import z3ed.workspace.image.Part;
import z3ed.workspace.merge.Comparison;
import z3ed.workspace.merge.Comparison.Changed;
import z3ed.workspace.text.ChangeWriter;
import z3ed.workspace.text.NodeWriter;

/// Turns a ROM into the files of an export.
record Exporter(Image rom, Call call) {
  /// Every entry, whole.
  SortedMap<String, Bytes> full() {
    var writer = new NodeWriter(call.names());
    var files = new TreeMap<>(Map.of(Manifest.FILE, Manifest.FULL.text()));
    for (Part<?> part : rom.parts()) {
      call.checkCancelled();
      part.failure()
          .ifPresentOrElse(
              failure -> call.warn(failure.getMessage() + ", so they are left out"),
              () -> files.putAll(texts(part.readAll(), writer)));
    }
    return files;
  }

  /// Most of the time goes into turning nodes into text, which all processors can share.
  private static Map<String, Bytes> texts(
      Map<? extends Key<?>, ? extends Record> entries, NodeWriter writer) {
    var nodes = new HashMap<Key<?>, Node>();
    entries.forEach((key, value) -> nodes.put(key, writer.node(value, null)));
    var files = new ConcurrentHashMap<String, Bytes>();
    nodes.entrySet().parallelStream()
        .forEach(entry -> put(files, entry.getKey(), entry.getValue()));
    return files;
  }

  /// Only what differs from `base`. The files have been read back, and they rebuild the ROM.
  SortedMap<String, Bytes> changes(Image base, Ranges reserved) {
    var manifest = new Manifest(base.bytes().sha256(), rom.bytes().size(), reserved.runs());
    var entries = new TreeMap<>(Map.of(Manifest.FILE, manifest.text()));
    base.parts().forEach(part -> addChanges(part, entries));
    var layout = new Layout(new Comparison(base, rom), reserved);
    do {
      call.checkCancelled();
      var files = new TreeMap<>(entries);
      files.putAll(RawText.write(base.bytes(), layout.ground()));
      if (layout.accepts(() -> new Contents(manifest, files, path -> path, base, call).rebuild())) {
        layout
            .kept()
            .forEach(name ->
                call.warn(
                    "the hack depends on where its %s lie, so their layout is among the raw changes; those can hold data of the base, so look before you publish"
                        .formatted(name)));
        return files;
      }
    } while (layout.keepMore());
    throw new UserError("the text would not rebuild this ROM, so nothing was written")
        .hint(layout.flaw())
        .hint("this is a bug in z3ed or in a plugin's codec; `z3ed patch create` keeps every byte");
  }

  /// Every entry is compared, as a raw change can alter one too: splitting an area does.
  private <V extends Record> void addChanges(Part<V> base, Map<String, Bytes> files) {
    Part<V> hack = rom.part(base.type());
    if (!base.isReadable() || !hack.isReadable()) {
      return;
    }
    List<Changed<V>> changed = Changed.between(base.readAll(), hack.readAll());
    if (changed.isEmpty()) {
      return;
    }
    var writer = new ChangeWriter(new NodeWriter(call.names()));
    var likeness = new Likeness<>(base.readAll());
    for (Changed<V> entry : changed) {
      Key<V> key = entry.key();
      V was = entry.before();
      V now = entry.after();
      put(
          files,
          key,
          now == null
              ? ChangeWriter.removed()
              : likeness
                  .source(key, now)
                  .map(source -> writer.copy(source.path(), base.read(source), now))
                  .orElseGet(
                      () -> was == null ? writer.whole().node(now, null) : writer.entry(was, now)));
    }
  }

  private static void put(Map<String, Bytes> files, Key<?> key, Node value) {
    files.put(Folder.fileOf(key), TextFile.write(key.path(), value));
  }
}
