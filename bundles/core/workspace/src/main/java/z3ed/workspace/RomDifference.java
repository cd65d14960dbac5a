package z3ed.workspace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import z3ed.api.Names;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.picture.Picture;
import z3ed.api.rom.EntryPattern;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.ChangedBytes;
import z3ed.api.workspace.ChangedBytes.Holds;
import z3ed.api.workspace.ChangedEntry;
import z3ed.api.workspace.Difference;
import z3ed.workspace.image.Image;
import z3ed.workspace.image.Part;
import z3ed.workspace.merge.Comparison;

/// A [Comparison], grouped by entry for people to read.
///
/// @param whole whether `entries` are all that changed
record RomDifference(Comparison comparison, Call call, List<ChangedEntry> entries, boolean whole)
    implements Difference {

  static RomDifference of(Comparison comparison, Call call) {
    var byPath = new HashMap<String, List<Change>>();
    for (Change change : comparison.changes(call.names())) {
      byPath.computeIfAbsent(change.entry(), _ -> new ArrayList<>()).add(change);
    }
    var entries = new ArrayList<ChangedEntry>();
    for (Part<?> part : comparison.before().parts()) {
      addEntries(part.codec(), comparison, call.names(), byPath, entries);
    }
    List<Change> raw = byPath.get(Change.RAW);
    if (raw != null) {
      entries.add(ChangedEntry.raw(raw));
    }
    return new RomDifference(comparison, call, entries, true);
  }

  private static <V extends Record> void addEntries(
      RomCodec<V> codec,
      Comparison comparison,
      Names names,
      Map<String, List<Change>> byPath,
      List<ChangedEntry> entries) {
    for (Comparison.Changed<V> entry : comparison.entries(codec.type())) {
      String path = entry.key().path();
      List<Change> changes = byPath.get(path);
      if (changes != null) {
        entries.add(new ChangedEntry(path, codec.name(), codec.title(entry.key(), names), changes));
      }
    }
  }

  @Override
  public Difference only(List<EntryPattern> patterns) {
    if (patterns.isEmpty()) {
      return this;
    }
    for (EntryPattern pattern : patterns) {
      if (!pattern.matches(Change.RAW)
          && entries.stream().noneMatch(entry -> pattern.matches(entry.path()))
          && !namesAnEntry(pattern, comparison.after())) {
        var error = UserError.usage("'%s' names no entry of these ROMs".formatted(pattern));
        unreadable().forEach(error::hint);
        throw error.hint("`z3ed entry list` shows the paths; `raw` names the bytes of no entry");
      }
    }
    return new RomDifference(
        comparison,
        call,
        entries.stream().filter(entry -> EntryPattern.anyMatches(patterns, entry.path())).toList(),
        false);
  }

  private boolean namesAnEntry(EntryPattern pattern, Image image) {
    return image.parts().stream()
        .filter(this::isUnderstood)
        .flatMap(part -> part.keys().stream())
        .anyMatch(key -> pattern.matches(key.path()));
  }

  private boolean isUnderstood(Part<?> part) {
    return comparison.before().part(part.type()).isReadable()
        && comparison.after().part(part.type()).isReadable();
  }

  @Override
  public List<ChangedBytes> bytes() {
    var found = new ArrayList<ChangedBytes>();
    Ranges raw = comparison.raw();
    raw.runs().forEach(run -> found.add(new ChangedBytes(run, Holds.RAW, null)));
    Ranges left = comparison.differing().minus(raw);
    // What lies there now goes before what lay there once.
    for (Image image : List.of(comparison.after(), comparison.before())) {
      for (Part<?> part : image.parts().stream().filter(this::isUnderstood).toList()) {
        boolean changed =
            image.equals(comparison.after()) && !comparison.entries(part.type()).isEmpty();
        for (Range run : left.intersect(part.claims()).runs()) {
          found.add(new ChangedBytes(run, changed ? Holds.DATA : Holds.MOVED, part.codec().name()));
        }
        left = left.minus(part.claims());
      }
    }
    left.runs().forEach(run -> found.add(new ChangedBytes(run, Holds.BOOKKEEPING, null)));
    Set<String> kinds = entries.stream().map(ChangedEntry::kind).collect(Collectors.toSet());
    return found.stream()
        .filter(run ->
            whole || kinds.contains(run.holds() == Holds.RAW ? ChangedEntry.RAW_KIND : run.kind()))
        .sorted(Comparator.comparingInt(run -> run.range().start()))
        .toList();
  }

  @Override
  public List<String> notes() {
    return entries.isEmpty() || !entries.getLast().isRaw()
        ? List.of()
        : unreadable().stream().map(why -> "Compared as raw bytes: " + why).toList();
  }

  private List<String> unreadable() {
    return Stream.of(comparison.before(), comparison.after())
        .flatMap(image -> image.parts().stream())
        .flatMap(part -> part.failure().stream())
        .map(UserError::getMessage)
        .distinct()
        .toList();
  }

  @Override
  public Optional<Pictures> draw(ChangedEntry entry) {
    return new EntryPictures(comparison, call).of(entry);
  }

  @Override
  public Picture draw() {
    return new DiffPicture(this, call).draw();
  }
}
