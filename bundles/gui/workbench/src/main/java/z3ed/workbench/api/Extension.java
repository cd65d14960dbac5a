package z3ed.workbench.api;

import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.command.Invocation;

/// A service that lives beside the workbench, with no window of its own.
@ConsumerType
public interface Extension {
  /// Called off the event thread, once for each workbench. `view` lasts until that closes or the
  /// plugin goes. A [UserError] thrown while the workbench opens stops it from opening.
  void attach(View view, Invocation caller);
}
