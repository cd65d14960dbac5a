package z3ed.workbench;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.workbench.api.Extension;
import z3ed.workbench.document.Running;

/// Keeps one view attached for each [Extension] that is present.
final class Extensions {
  private final Bench bench;
  private final Map<Extension, BenchView> attached = new HashMap<>();

  Extensions(Bench bench) {
    this.bench = bench;
  }

  /// Returns how many there are.
  ///
  /// @param opening whether one that fails should throw, and not only be reported
  synchronized int follow(Invocation caller, boolean opening) {
    List<Extension> present = caller.services(Extension.class);
    for (Extension gone : List.copyOf(attached.keySet())) {
      if (!present.contains(gone)) {
        bench.jobs.later(requireNonNull(attached.remove(gone))::drop);
        // Its successor may want the same port, so it waits for the next round.
        return attached.size();
      }
    }
    for (Extension extension : present) {
      if (!attached.containsKey(extension)) {
        var view = new BenchView(bench, null);
        attached.put(extension, view);
        try {
          extension.attach(view, caller);
        } catch (RuntimeException | LinkageError e) {
          if (opening && e instanceof UserError) {
            throw e;
          }
          view.fail(Running.asUserError(e));
        }
      }
    }
    return attached.size();
  }
}
