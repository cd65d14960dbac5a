package z3ed.session;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.RomHistory;
import z3ed.api.workspace.Workspace;
import z3ed.session.api.SyncState.Cause;
import z3ed.session.api.SyncState.Pause;
import z3ed.session.api.Team.Pair;

/// An editor that holds the ROM from before a sync saves it without what came in. As a difference
/// from the head that looks like any edit, and only the history can tell.
final class StaleSaves {
  private StaleSaves() {}

  /// Throws [Paused] while `edit` undoes a part of a sync that such a save took back.
  ///
  /// @param stepName what the description of a sync's step starts with
  /// @param meant the last step that the member has sent in spite of this
  static void requireNone(Invocation caller, String stepName, int meant, Pair edit) {
    Workspace workspace = caller.service(Workspace.class);
    RomHistory history = workspace.history(caller);
    List<String> steps = history.steps();
    // Any save before the last sync's write was let through by that sync.
    int since = lastSync(steps, stepName);
    if (since < 0) {
      return;
    }
    // A history that was started afresh is shorter than the seat remembers.
    int seen = meant < steps.size() ? meant : 0;
    // A step that reapplies a sync quotes its name.
    var lost =
        history.takenBack(
            seen, Math.max(since, seen), description -> description.contains(stepName));
    if (lost.isEmpty()) {
      return;
    }
    Map<String, List<Change>> unsent =
        workspace.diff(edit.before(), edit.after(), caller).stream()
            .collect(Collectors.groupingBy(Change::entry));
    var undone = new LinkedHashSet<Change>();
    var numbers = new LinkedHashSet<Integer>();
    lost.forEach((step, changes) -> {
      for (Change change : changes) {
        List<Change> left = leftOf(change, unsent.getOrDefault(change.entry(), List.of()));
        if (!left.isEmpty()) {
          undone.addAll(left);
          numbers.add(step);
        }
      }
    });
    if (!undone.isEmpty()) {
      String message =
          "a save from another editor changed the team's edits, which it may not have seen";
      throw new Paused(
          new Pause(Cause.STALE, message, List.copyOf(undone), "", List.copyOf(numbers)));
    }
  }

  /// What may be left of `saved` among the `unsent` changes of its entry. Other edits may have
  /// moved it within a list, or joined its run of raw bytes.
  private static List<Change> leftOf(Change saved, List<Change> unsent) {
    List<Change> same = unsent.stream().filter(saved::overlaps).toList();
    boolean moved =
        saved.entry().equals(Change.RAW)
            || Stream.concat(Stream.of(saved), unsent.stream())
                .anyMatch(change -> change.before() == null || change.after() == null);
    return same.isEmpty() && moved ? unsent : same;
  }

  /// The number of the last step that a sync wrote, or -1.
  static int lastSync(List<String> steps, String stepName) {
    return IntStream.range(0, steps.size())
        .filter(step -> steps.get(step).startsWith(stepName))
        .max()
        .orElse(-1);
  }
}
