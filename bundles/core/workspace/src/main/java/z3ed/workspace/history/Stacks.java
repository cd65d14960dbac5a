package z3ed.workspace.history;

import java.util.ArrayList;
import java.util.List;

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

  /// Whether all that was in effect after `step` still is, so that going there only takes back.
  public static boolean haveComeThrough(List<Step> steps, Step step) {
    List<Step> then = of(steps.subList(0, step.number() + 1)).done;
    return then.isEmpty() || of(steps).done.contains(then.getLast());
  }
}
