package z3ed.rom;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.StringJoiner;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.ChangedEntry;

/// The changes as lines, cut to a few screens. Each cut says which option shows more.
///
/// @param narrowed whether the user chose these entries
/// @param all whether nothing is to be cut
public record ChangeListing(List<ChangedEntry> entries, boolean narrowed, boolean all) {
  private static final int MOST_UNCUT = 60;
  private static final int LEAST_PER_ENTRY = 3;
  private static final int MOST_PER_KIND = 5;

  String text() {
    int total = ChangedEntry.count(entries);
    boolean uncut = all || total <= MOST_UNCUT || (narrowed && entries.size() == 1);
    int perEntry = uncut ? total : Math.max(LEAST_PER_ENTRY, MOST_UNCUT / entries.size());
    Collection<List<ChangedEntry>> kinds = ChangedEntry.byKind(entries);
    int perKind = uncut || (narrowed && kinds.size() == 1) ? entries.size() : MOST_PER_KIND;
    var lines = new StringJoiner("\n");
    for (List<ChangedEntry> kind : kinds) {
      int shown = Math.min(perKind, kind.size());
      for (ChangedEntry entry : kind.subList(0, shown)) {
        add(entry, perEntry, lines);
      }
      if (shown < kind.size()) {
        lines.add("  ... and " + rest(kind.subList(shown, kind.size())));
      }
    }
    return lines.toString();
  }

  private static void add(ChangedEntry entry, int most, StringJoiner lines) {
    List<Change> changes = entry.changes();
    // The line that tells of a cut takes as much room as one more change.
    int shown = changes.size() > most + 1 ? most : changes.size();
    for (Change change : changes.subList(0, shown)) {
      lines.add(Text.oneLine(change.summary()));
    }
    if (shown < changes.size()) {
      lines.add("  ... and " + (changes.size() - shown) + " more: --entry " + entry.path());
    }
  }

  /// `70 changes in 9 more of the rooms: --entry dungeon/room`
  static String rest(List<ChangedEntry> left) {
    return "%s in %d more of the %s: --entry %s"
        .formatted(
            Numbers.count(ChangedEntry.count(left), "change"),
            left.size(),
            left.getFirst().kind(),
            String.join(" --entry ", folders(left)));
  }

  /// For each top folder, the deepest path that covers its share of `entries`.
  private static Collection<String> folders(List<ChangedEntry> entries) {
    var byTop = new LinkedHashMap<String, String>();
    for (ChangedEntry entry : entries) {
      byTop.merge(entry.path().split("/", 2)[0], entry.path(), ChangeListing::covering);
    }
    return byTop.values();
  }

  private static String covering(String folder, String path) {
    return path.startsWith(folder + "/") || !folder.contains("/")
        ? folder
        : covering(folder.substring(0, folder.lastIndexOf('/')), path);
  }
}
