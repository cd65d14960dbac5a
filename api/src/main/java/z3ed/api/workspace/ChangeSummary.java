package z3ed.api.workspace;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import z3ed.api.Numbers;
import z3ed.api.command.Report;
import z3ed.api.command.Table;

/// Any number of changes in a few lines: how many there are of each kind, and in which entries.
/// [Difference#summary] gives that of two ROMs.
public record ChangeSummary(int changes, List<Kind> kinds) implements Report {
  private static final int MOST_TITLES = 2;
  private static final int MOST_RUNS = 5;

  /// The changes that one codec found.
  ///
  /// @param name the codec's: `overworld maps`
  /// @param entries the path of each that changed
  /// @param which those in a few words: their titles, or if there are many their numbers
  public record Kind(String name, int changes, List<String> entries, String which) {}

  public static ChangeSummary of(List<ChangedEntry> entries) {
    var kinds = new ArrayList<Kind>();
    for (List<ChangedEntry> same : ChangedEntry.byKind(entries)) {
      List<String> paths = same.stream().map(ChangedEntry::path).toList();
      kinds.add(new Kind(same.getFirst().kind(), ChangedEntry.count(same), paths, which(same)));
    }
    return new ChangeSummary(ChangedEntry.count(entries), List.copyOf(kinds));
  }

  private static String which(List<ChangedEntry> entries) {
    if (entries.getFirst().isRaw()) {
      List<Change> runs = entries.getFirst().changes();
      return more(
          runs.stream().limit(MOST_TITLES).map(Change::at).collect(joining(", ")),
          runs.size() - MOST_TITLES);
    }
    return entries.size() <= MOST_TITLES
        ? entries.stream().map(ChangedEntry::title).collect(joining("; "))
        : folded(entries.stream().map(ChangedEntry::path).toList());
  }

  /// `12 entries: dungeon/room/0x000-0x00A, 0x020`.
  private static String folded(List<String> paths) {
    var runs = new StringJoiner(", ", paths.size() + " entries: ", "");
    int next = 0;
    for (int shown = 0; shown < MOST_RUNS && next < paths.size(); shown++) {
      int start = next++;
      while (next < paths.size() && follows(paths.get(next - 1), paths.get(next))) {
        next++;
      }
      String first = paths.get(start);
      boolean sameFolder = start > 0 && folder(first).equals(folder(paths.get(start - 1)));
      runs.add(
          (sameFolder ? last(first) : first)
              + (next - start > 1 ? "-" + last(paths.get(next - 1)) : ""));
    }
    return more(runs.toString(), paths.size() - next);
  }

  private static boolean follows(String previous, String path) {
    return folder(previous).equals(folder(path))
        && Numbers.isNumber(last(previous))
        && Numbers.isNumber(last(path))
        && Numbers.parse(last(previous)) + 1 == Numbers.parse(last(path));
  }

  private static String folder(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  private static String last(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  private static String more(String shown, int left) {
    return left > 0 ? shown + " and " + left + " more" : shown;
  }

  /// The total, and then a line for each kind.
  @Override
  public String text() {
    if (kinds.isEmpty()) {
      return "No change.";
    }
    int digits = Integer.toString(changes).length();
    var table = new Table();
    for (Kind kind : kinds) {
      String count = Integer.toString(kind.changes());
      table.row(" ".repeat(2 + digits - count.length()) + count, kind.name(), kind.which());
    }
    return Numbers.count(changes, "change") + ":\n" + table;
  }
}
