package z3ed.harness.widgets;

import java.time.Duration;
import z3ed.api.harness.HarnessTransport.Refusal;
import z3ed.workbench.api.Workbench;

/// The wait for a workbench's tasks. Until they are done, what it shows may be out of date, so
/// nothing is to be read from it or aimed at it.
public final class Settling {
  public static final Duration PATIENCE = Duration.ofSeconds(20);

  private Settling() {}

  /// Not on the event thread. Throws a refusal if they take too long.
  public static void await(Workbench workbench) {
    if (!workbench.awaitIdle(PATIENCE)) {
      throw Refusal.DEADLINE_EXCEEDED.because(
          "the workbench was still busy after %d s".formatted(PATIENCE.toSeconds()));
    }
  }

  /// Saves a trip to the event thread, for one who is about to make it anyway.
  public static void awaitIfBusy(Workbench workbench) {
    if (workbench.pending() > 0) {
      await(workbench);
    }
  }
}
