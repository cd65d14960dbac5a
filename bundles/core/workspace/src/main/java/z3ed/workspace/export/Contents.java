package z3ed.workspace.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.EntryPattern;
import z3ed.api.rom.Key;
import z3ed.api.workspace.Draft;
import z3ed.workspace.WorkingCopy;
import z3ed.workspace.image.Image;
import z3ed.workspace.image.Part;
import z3ed.workspace.merge.Comparison;
import z3ed.workspace.space.SpaceRules;
import z3ed.workspace.text.Catalog;
import z3ed.workspace.text.ChangeReader;
import z3ed.workspace.text.Faults;
import z3ed.workspace.text.NodeReader;
import z3ed.workspace.text.Nodes;

/// What the files of an export say, and the ROM that they make.
final class Contents {
  private final Manifest manifest;
  private final UnaryOperator<String> nameOf;
  private final Image reference;
  private final Map<Class<? extends Record>, Map<Key<?>, Record>> entries = new HashMap<>();

  /// The file and line of each entry that has a file.
  private final Map<String, String> places = new HashMap<>();

  private final Image ground;

  /// Throws [UserError] with the mistakes in all of the `files`.
  ///
  /// @param reference the base, or for a full export any ROM that has such entries
  Contents(
      Manifest manifest,
      SortedMap<String, Bytes> files,
      UnaryOperator<String> nameOf,
      Image reference,
      Call call) {
    this.manifest = manifest;
    this.nameOf = nameOf;
    this.reference = reference;
    var catalog = new Catalog(reference, call);
    var reader = new ChangeReader(new NodeReader(call.names()));
    var raw =
        new RawText(reference.bytes(), hasBase() ? manifest.size() : reference.bytes().size());
    var faults = new Faults();
    files.forEach((path, text) -> {
      var file = new TextFile(nameOf.apply(path), text);
      try {
        if (!RawText.isFile(path)) {
          catalog.spelled(Folder.entryIn(path)).ifPresent(key -> read(key, file, reader, catalog));
        } else if (hasBase()) {
          raw.read(file);
        } else {
          throw new UserError(file.name() + ": raw changes need an export that has a base");
        }
      } catch (UserError e) {
        faults.add(e);
      }
    });
    faults.requireNone();
    RomBytes patched = raw.result();
    ground =
        hasBase() && !patched.equals(reference.bytes())
            ? reference.codecs().open(patched)
            : reference;
    for (Part<?> part : reference.parts()) {
      if (hasBase() && part.isReadable() && ground.part(part.type()).isReadable()) {
        var _ = entriesOf(part.type());
      }
    }
  }

  private boolean hasBase() {
    return manifest.base() != null;
  }

  private Map<Key<?>, Record> entriesOf(Class<? extends Record> type) {
    return entries.computeIfAbsent(
        type,
        _ ->
            hasBase()
                ? new LinkedHashMap<>(reference.part(type).readAll())
                : new LinkedHashMap<>());
  }

  private void read(Key<?> key, TextFile file, ChangeReader reader, Catalog catalog) {
    Map<Key<?>, Record> all = entriesOf(key.type());
    Predicate<String> fits =
        typed ->
            typed.equals(key.path())
                || (typed.split("/", -1).length == key.path().split("/", -1).length
                    && new EntryPattern(typed).matches(key.path()));
    places.put(
        key.path(),
        file.read(
            fits,
            key.path(),
            node -> {
              if (!hasBase()) {
                all.put(key, reader.whole().read(node, key.type()));
              } else if (ChangeReader.isRemoved(node)) {
                all.remove(key);
              } else {
                all.put(
                    key,
                    reader.entry(
                        node, key.type(), all.get(key), path -> reference.get(catalog.find(path))));
              }
              return file.name() + ": " + Nodes.line(node);
            }));
  }

  /// The base with all the changes. It depends on nothing but the base and the text.
  Image rebuild() {
    return rebuild(_ -> {});
  }

  private Image rebuild(Consumer<String> notes) {
    // Whatever layout the entries need, the ROM that they came from had already.
    Image rebuilt = noted(onto(ground, rules(true)), notes);
    return rebuilt.equals(reference)
        ? rebuilt
        : reference.codecs().open(RomBytes.withChecksum(rebuilt.bytes().toArray()));
  }

  /// What the text makes of the ROM that it was last in step with. As far as it can, that keeps the
  /// ancestor's layout, so that text which has not changed changes no byte. What has changed is an
  /// edit like any other: it may need `force`, and `notes` hears what it does to that layout.
  Image from(Image ancestor, boolean force, Consumer<String> notes) {
    if (!hasBase()) {
      return noted(onto(ancestor, rules(force)), notes);
    }
    var ofRebuild = new ArrayList<String>();
    Image rebuilt = rebuild(ofRebuild::add);
    if (ancestor.bytes().equals(reference.bytes())) {
      return rebuilt;
    }
    // Raw changes take the rebuild's layout, but they spare the entries none of this edit's checks.
    Optional<Draft> edited = inLayoutOf(ancestor, force);
    var edits = new Comparison(ancestor, rebuilt);
    if (edited.isPresent() && edits.raw().isEmpty()) {
      return noted(edited.get(), notes);
    }
    ground.parts().stream()
        .filter(part -> !force && !edits.entries(part.type()).isEmpty())
        .forEach(Part::requireSoundPlaces);
    // These are both new and true of the rebuild.
    edited.ifPresent(draft -> draft.notes().stream().filter(ofRebuild::contains).forEach(notes));
    return rebuilt;
  }

  /// Nothing if the entries do not fit there. Throws [UserError] if all that they lack is `force`.
  private Optional<Draft> inLayoutOf(Image ancestor, boolean force) {
    var grown = new WorkingCopy(ancestor, rules(force), Names.NONE);
    grown.grow(manifest.size());
    try {
      return Optional.of(onto(open(grown), rules(force)));
    } catch (UserError e) {
      if (canBeForcedOnto(open(grown))) {
        throw e;
      }
      return Optional.empty();
    }
  }

  private Image noted(Draft draft, Consumer<String> notes) {
    draft.notes().forEach(notes);
    return open(draft);
  }

  private boolean canBeForcedOnto(Image start) {
    try {
      var _ = wanted().onto(start, rules(true));
      return true;
    } catch (UserError _) {
      return false;
    }
  }

  private SpaceRules rules(boolean force) {
    return new SpaceRules(true, force, Ranges.of(manifest.reserved()));
  }

  private Wanted wanted() {
    return new Wanted(Map.copyOf(entries));
  }

  private Image open(Draft draft) {
    return reference.codecs().open(draft.bytes());
  }

  private Draft onto(Image start, SpaceRules rules) {
    List<Key<?>> keys = wanted().differing(start);
    try {
      return wanted().onto(start, rules, keys);
    } catch (UserError e) {
      throw blamed(e, start, rules, keys);
    }
  }

  /// A codec writes many entries at once, so halving finds the one that it refuses.
  private UserError blamed(UserError error, Image start, SpaceRules rules, List<Key<?>> keys) {
    if (keys.size() == 1) {
      return error.in(placeOf(keys.getFirst().path()), UserError.Kind.FAILED);
    }
    List<Key<?>> first = keys.subList(0, keys.size() / 2);
    List<Key<?>> second = keys.subList(first.size(), keys.size());
    Image half;
    try {
      half = open(wanted().onto(start, rules, first));
    } catch (UserError e) {
      return blamed(e, start, rules, first);
    }
    try {
      var _ = wanted().onto(half, rules, second);
      return error;
    } catch (UserError e) {
      return blamed(e, half, rules, second);
    }
  }

  /// Where the text speaks of an entry.
  String placeOf(String entry) {
    return places.getOrDefault(
        entry, nameOf.apply(entry + TextFile.ENDING) + (hasBase() ? "" : " is missing"));
  }
}
