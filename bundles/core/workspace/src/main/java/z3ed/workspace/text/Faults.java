package z3ed.workspace.text;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.UserError;

/// The mistakes in some files, gathered so that they are all reported at once.
public final class Faults {
  private static final int MOST_LISTED = 20;

  private final List<UserError> found = new ArrayList<>();

  public void add(UserError fault) {
    found.add(fault);
  }

  /// Runs `work`, and keeps what it refuses as a fault of `file`.
  public void check(String file, Runnable work) {
    try {
      work.run();
    } catch (UserError e) {
      add(e.in(file, UserError.Kind.FAILED));
    }
  }

  public void requireNone() {
    if (found.isEmpty()) {
      return;
    }
    UserError first = found.getFirst();
    found.stream()
        .skip(1)
        .limit(MOST_LISTED)
        .forEach(also -> first.hint("also " + also.getMessage()));
    if (found.size() > MOST_LISTED + 1) {
      first.hint("... and %d more".formatted(found.size() - MOST_LISTED - 1));
    }
    throw first;
  }
}
