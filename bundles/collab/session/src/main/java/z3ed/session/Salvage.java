package z3ed.session;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.RomHistory;
import z3ed.api.workspace.Workspace;
import z3ed.session.api.Team.Pair;

/// Finds which of a member's unsent edits can go on though others clash. An edit is a step of their
/// history, and is never taken apart, since half of one may make no sense.
final class Salvage {
  /// Any before these count as one.
  private static final int MOST_STEPS = 200;

  private final Invocation caller;
  private final Workspace workspace;
  private final RomBytes head;
  private final Pair all;

  /// The ROM before the edits, with those so far that can go on.
  private RomBytes saved;

  /// The ROM after the last step that was tried.
  private RomBytes reached;

  private boolean stopped;

  private Salvage(Invocation caller, RomBytes head, Pair all) {
    this.caller = caller;
    this.head = head;
    this.all = all;
    workspace = caller.service(Workspace.class);
    saved = all.before();
    reached = all.before();
  }

  /// A ROM between the two of `all`, which ends at `file`. The way to it merges onto `head`, and
  /// the way on from it holds all the rest.
  ///
  /// @param stepName what the description of a sync's step starts with
  static RomBytes of(Invocation caller, String stepName, RomFile file, RomBytes head, Pair all) {
    var salvage = new Salvage(caller, head, all);
    RomHistory history = salvage.workspace.history(caller);
    List<String> steps = history.steps();
    int earliest = Math.max(StaleSaves.lastSync(steps, stepName), steps.size() - MOST_STEPS);
    history.retrace(file.with(all.before()), earliest, salvage::attempt);
    return salvage.isFinal() ? salvage.saved : all.before();
  }

  private void attempt(RomBytes next) {
    var step = new Pair(reached, next);
    reached = next;
    if (stopped || step.before().equals(next)) {
      return;
    }
    try {
      RomBytes more = Patches.merge(caller, saved, step, null);
      var _ = Patches.merge(caller, head, new Pair(all.before(), more), null);
      saved = more;
    } catch (UserError _) {
      caller.checkCancelled();
      // Later edits may rely on its code, or refer to a new entry by its number.
      stopped =
          workspace.diff(step.before(), next, caller).stream()
              .anyMatch(change ->
                  change.entry().equals(Change.RAW)
                      || (change.at().isEmpty() && change.before() == null));
    }
  }

  /// Whether the rest leaves what is saved alone, so that nothing goes out that the member has
  /// since changed again.
  private boolean isFinal() {
    Map<String, List<Change>> rest =
        workspace.diff(saved, all.after(), caller).stream()
            .collect(Collectors.groupingBy(Change::entry));
    return !rest.isEmpty()
        && workspace.diff(all.before(), saved, caller).stream()
            .noneMatch(change ->
                rest.getOrDefault(change.entry(), List.of()).stream()
                    .anyMatch(later -> later.overlaps(change) || later.entry().equals(Change.RAW)));
  }
}
