package z3ed.harness;

import java.util.Optional;
import z3ed.harness.operations.Operations;
import z3ed.workbench.api.Workbench;

/// The harness of one running workbench.
public record Harness(
    Operations operations, Listeners listeners, AllowedFolder folder, Activity activity) {
  /// Empty only while the workbench opens. Any thread may ask.
  public static Optional<Harness> of(Workbench workbench) {
    return Optional.ofNullable((Harness) workbench.root().getClientProperty(Harness.class));
  }
}
