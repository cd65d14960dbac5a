package z3ed.editors.parts;

import java.util.ArrayList;
import java.util.List;
import z3ed.workbench.api.Task;

/// Changes that a view shows ahead of the ROM, from when the user makes them until a read has seen
/// what came of their edit. So nothing flickers back meanwhile, and what is refused goes.
public final class Ahead<T> {
  private final List<T> changes = new ArrayList<>();

  /// How many have been added, have had their edit end, and have been dropped. Edits end in turn.
  private int ended;

  private int dropped;

  /// `reread` runs when the edit has ended, either way.
  public void add(T change, Task<?> edit, Runnable reread) {
    changes.add(change);
    edit.always(() -> {
      ended++;
      reread.run();
    });
  }

  /// To be taken as a read starts, and given to [#seen] with its result.
  public int mark() {
    return ended;
  }

  public void seen(int mark) {
    changes.subList(0, mark - dropped).clear();
    dropped = mark;
  }

  /// Oldest first.
  public List<T> changes() {
    return List.copyOf(changes);
  }
}
