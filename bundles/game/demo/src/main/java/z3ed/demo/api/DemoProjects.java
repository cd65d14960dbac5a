package z3ed.demo.api;

import java.nio.file.Path;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.SuppliedBy;
import z3ed.api.command.Invocation;

/// Makes the demo's project without its tour.
@ProviderType
@SuppliedBy("demo")
public interface DemoProjects {
  /// Fills an empty `folder` with the ROM, its labels and its stamps, and returns the ROM's file.
  /// It starts no history.
  Path create(Invocation caller, Path folder);
}
