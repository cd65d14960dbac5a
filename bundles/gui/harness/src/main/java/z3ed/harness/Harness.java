package z3ed.harness;

import java.nio.file.Path;
import java.util.Optional;
import z3ed.api.command.Invocation;
import z3ed.harness.operations.Operations;
import z3ed.workbench.api.Workbench;

/// The harness of one running workbench.
public record Harness(
    Operations operations, Listeners listeners, AllowedFolder folder, Activity activity) {
  /// Empty only while the workbench opens. Any thread may ask.
  public static Optional<Harness> of(Workbench workbench) {
    return Optional.ofNullable((Harness) workbench.root().getClientProperty(Harness.class));
  }

  /// Where the screenshots go that no client names.
  public static Path screenshots(Invocation caller) {
    return caller.dataDir().resolve("z3ed/screenshots");
  }
}
