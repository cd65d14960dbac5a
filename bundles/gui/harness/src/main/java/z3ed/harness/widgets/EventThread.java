package z3ed.harness.widgets;

import java.awt.EventQueue;
import java.util.concurrent.*;
import java.util.function.Supplier;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport.Refusal;

/// Swing's thread, for those that are not on it.
public final class EventThread {
  private static final int PATIENCE_SECONDS = 20;

  private EventThread() {}

  /// Runs `work` there, and returns what it returns or throws what it throws.
  public static <T> T get(Supplier<T> work) {
    if (EventQueue.isDispatchThread()) {
      return work.get();
    }
    var task = new FutureTask<>(work::get);
    EventQueue.invokeLater(task);
    try {
      return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException thrown
          ? thrown
          : new IllegalStateException(e.getCause());
    } catch (TimeoutException _) {
      throw Refusal.DEADLINE_EXCEEDED.because(
          "the workbench did not respond within %d s".formatted(PATIENCE_SECONDS));
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    } finally {
      // Input that was given up on must not arrive later.
      task.cancel(false);
    }
  }

  public static void run(Runnable work) {
    var _ =
        get(() -> {
          work.run();
          return true;
        });
  }
}
