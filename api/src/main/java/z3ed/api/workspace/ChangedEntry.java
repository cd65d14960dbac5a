package z3ed.api.workspace;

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

  public boolean isRaw() {
    return path.equals(Change.RAW);
  }
}
