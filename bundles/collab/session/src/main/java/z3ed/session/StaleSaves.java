package z3ed.session;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.Change;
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
  static void requireNone(Invocation caller, String stepName, Pair edit) {
    Workspace workspace = caller.service(Workspace.class);
    List<String> steps = workspace.steps(caller);
    // Any save before the last sync's write was let through by that sync.
    int since =
        IntStream.range(0, steps.size())
            .filter(step -> steps.get(step).startsWith(stepName))
            .max()
            .orElse(steps.size());
    // A step that reapplies a sync quotes its name.
    var lost = workspace.takenBack(caller, since, description -> description.contains(stepName));
    if (lost.isEmpty()) {
      return;
    }
    var unsent = new LinkedHashMap<String, Change>();
    workspace
        .diff(edit.before(), edit.after(), caller)
        .forEach(change -> unsent.put(place(change), change));
    var undone = new LinkedHashSet<Change>();
    var numbers = new LinkedHashSet<String>();
    lost.forEach((step, changes) -> {
      for (Change change : changes) {
        Change undoing = unsent.get(place(change));
        if (undoing != null) {
          undone.add(undoing);
          numbers.add(step.toString());
        }
      }
    });
    if (!undone.isEmpty()) {
      String message =
          "a save from another editor took back the team's edits; `z3ed history reapply %s` brings them back"
                  .formatted(numbers.size() == 1 ? numbers.getFirst() : "STEP")
              + (numbers.size() == 1
                  ? ""
                  : ", for steps %s in turn".formatted(String.join(", ", numbers)));
      throw new Paused(new Pause(Cause.STALE, message, List.copyOf(undone), ""));
    }
  }

  private static String place(Change change) {
    return change.entry() + change.at();
  }
}
