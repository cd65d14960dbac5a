package z3ed.workbench.api;

import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.SuppliedBy;
import z3ed.api.command.Invocation;

/// Opens the workbench in this process.
@ProviderType
@SuppliedBy("workbench")
public interface Workbenches {
  /// Returns once it is on screen with its ROM, and each [Extension] is attached. `caller` must be
  /// an [OwnProcess] command's, and outside [Invocation#afresh].
  Workbench open(Invocation caller, Launch launch);
}
