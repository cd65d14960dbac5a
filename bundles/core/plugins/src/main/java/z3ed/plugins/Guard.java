package z3ed.plugins;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import z3ed.api.UserError;

/// Runs a plugin's code on a thread that can be left behind.
final class Guard {
  private static final int PATIENCE_SECONDS = 5;
  static final String HUNG = "it hangs: it had not started after " + PATIENCE_SECONDS + " seconds";

  interface Risky {
    void run() throws Exception;
  }

  private Guard() {}

  /// What went wrong, as the end of a sentence about the plugin.
  static Optional<String> run(Risky work) {
    var task =
        new FutureTask<>(() -> {
          work.run();
          return true;
        });
    Thread.ofPlatform().daemon().name("z3ed-plugin").start(task);
    boolean cancelled = false;
    try {
      // A caller who cancels must not leave the bundles half changed for the next.
      for (long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS); ; ) {
        try {
          task.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
          return Optional.empty();
        } catch (InterruptedException _) {
          cancelled = true;
        }
      }
    } catch (TimeoutException _) {
      task.cancel(true);
      return Optional.of(HUNG);
    } catch (ExecutionException e) {
      return Optional.of(describe(requireNonNullElse(e.getCause(), e)));
    } finally {
      if (cancelled) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static String describe(Throwable failure) {
    if (failure instanceof UserError error) {
      return error.getMessage();
    }
    Throwable root = failure;
    for (int depth = 0; depth < 20 && root.getCause() != null; depth++) {
      root = root.getCause();
    }
    return root instanceof ClassNotFoundException
        ? "it needs a class that neither it nor z3ed has: " + root.getMessage()
        : "it threw " + root + " as it started";
  }
}
