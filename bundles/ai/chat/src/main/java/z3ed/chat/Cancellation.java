package z3ed.chat;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Lets another thread interrupt one piece of work, and nothing that follows it, such as saving.
final class Cancellation {
  private @Nullable Thread worker;
  private boolean asked;

  /// Throws [Cancelled] if it was cut short by [#cancel].
  <T> T during(Supplier<T> work) {
    synchronized (this) {
      worker = Thread.currentThread();
      asked = false;
    }
    try {
      return work.get();
    } catch (RuntimeException e) {
      throw finish() ? new Cancelled(e) : e;
    } finally {
      var _ = finish();
    }
  }

  private synchronized boolean finish() {
    worker = null;
    if (asked) {
      var _ = Thread.interrupted();
    }
    return asked;
  }

  /// Does nothing if no work is under way, or it has been told already.
  synchronized void cancel() {
    if (worker != null && !asked) {
      asked = true;
      worker.interrupt();
    }
  }

  static final class Cancelled extends RuntimeException {
    private static final long serialVersionUID = 1;

    Cancelled(Throwable cause) {
      super(cause);
    }
  }
}
