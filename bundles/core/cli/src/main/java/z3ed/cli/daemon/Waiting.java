package z3ed.cli.daemon;

import java.time.Duration;
import z3ed.api.UserError;

/// Waits for what another process does.
final class Waiting {
  private Waiting() {}

  /// False if `patience` runs out first.
  static boolean until(java.util.function.BooleanSupplier done, Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    try {
      while (!done.getAsBoolean()) {
        if (System.nanoTime() - deadline > 0) {
          return false;
        }
        Thread.sleep(20);
      }
      return true;
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
  }
}
