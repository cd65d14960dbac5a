package z3ed.api.workspace;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;

/// The changes of one entry, or all the raw ones.
///
/// @param path the entry's, or [Change#RAW]
/// @param kind its codec's name: `overworld maps`
/// @param title what its codec calls it: `map 0x2C (hero's house)`
public record ChangedEntry(String path, String kind, String title, List<Change> changes) {
  public static final String RAW_KIND = "raw bytes";

  public static ChangedEntry raw(List<Change> changes) {
    return new ChangedEntry(Change.RAW, RAW_KIND, RAW_KIND, changes);
  }

  /// Those of each kind together, in the order in which they come.
  public static Collection<List<ChangedEntry>> byKind(List<ChangedEntry> entries) {
    var kinds = new LinkedHashMap<String, List<ChangedEntry>>();
    for (ChangedEntry entry : entries) {
      kinds.computeIfAbsent(entry.kind(), _ -> new ArrayList<>()).add(entry);
    }
    return kinds.values();
  }

  /// How many changes they have in all.
  public static int count(List<ChangedEntry> entries) {
    int count = 0;
    for (ChangedEntry entry : entries) {
      count += entry.changes().size();
    }
    return count;
  }

  public boolean isRaw() {
    return path.equals(Change.RAW);
  }
}
