package z3ed.workspace.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/// Which steps are in effect and which are undone, the next to undo or redo last. The history only
/// grows, so this is worked out by replaying it.
public record Stacks(List<Step> done, List<Step> undone) {
  public static Stacks of(List<Step> steps) {
    var done = new ArrayList<Step>();
    var undone = new ArrayList<Step>();
    for (Step step : steps) {
      switch (step.kind()) {
        case EDIT, EXTERNAL -> {
          done.add(step);
          undone.clear();
        }
        case UNDO -> undone.add(done.removeLast());
        case REDO -> done.add(undone.removeLast());
        case START, MARK -> {}
      }
    }
    return new Stacks(done, undone);
  }

  /// The steps that are in effect after the step numbered `to`, and not after `from`.
  public static List<Step> gained(List<Step> steps, int from, int to) {
    Set<Step> had = Set.copyOf(of(steps.subList(0, from + 1)).done);
    return of(steps.subList(0, to + 1)).done.stream().filter(step -> !had.contains(step)).toList();
  }
}
