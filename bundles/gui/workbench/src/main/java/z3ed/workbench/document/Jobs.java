package z3ed.workbench.document;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.workbench.api.Task;

/// Runs work off the event thread, each piece on the plugins as they are then, and knows when all
/// of it is done.
public final class Jobs {
  private final Invocation caller;
  private final Consumer<UserError> report;
  private final Runnable layOut;
  private final Map<Lane, ExecutorService> lanes =
      Map.of(
          Lane.EDIT, pool(1, "edit"),
          Lane.READ, pool(2, "read"),
          Lane.APART, Executors.newCachedThreadPool(threads("apart")));
  private int pending;

  /// Where a job runs.
  public enum Lane {
    /// One at a time, in order, on the working copy. Only these may change the [Document].
    EDIT,
    READ,
    /// For long work, which nobody waits for.
    APART
  }

  /// @param report takes the errors that nothing else does
  /// @param layOut runs on the event thread after each piece of work there
  public Jobs(Invocation caller, Consumer<UserError> report, Runnable layOut) {
    this.caller = caller;
    this.report = report;
    this.layOut = layOut;
  }

  /// Idle threads end, as a suite of tests opens one workbench after another.
  private static ExecutorService pool(int size, String name) {
    var pool =
        new ThreadPoolExecutor(
            size, size, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), threads(name));
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }

  private static ThreadFactory threads(String name) {
    return Thread.ofPlatform().daemon().name("workbench-" + name + "-", 1).factory();
  }

  public <T extends @Nullable Object> Task<T> start(
      Lane lane, @Nullable Document document, Function<RomJob, T> work) {
    return start(lane, lane != Lane.APART, document, work);
  }

  /// The workbench is busy meanwhile if the job is `counted`.
  public <T extends @Nullable Object> Task<T> start(
      Lane lane, boolean counted, @Nullable Document document, Function<RomJob, T> work) {
    // Off the event thread, the error is for whoever awaits the task.
    var task = new Running<T>(this, SwingUtilities.isEventDispatchThread() ? report : _ -> {});
    count(counted ? 1 : 0);
    requireNonNull(lanes.get(lane))
        .execute(() -> {
          task.run(() ->
              caller.afresh(fresh -> work.apply(new RomJob(fresh, document, lane != Lane.EDIT))));
          count(counted ? -1 : 0);
        });
    return task;
  }

  /// Runs `work` on the event thread, and counts it as pending until then.
  public void later(Runnable work) {
    count(1);
    SwingUtilities.invokeLater(() -> {
      try {
        work.run();
        layOut.run();
      } catch (RuntimeException | LinkageError e) {
        report.accept(Running.asUserError(e));
      } finally {
        count(-1);
      }
    });
  }

  /// Runs `work` now if this is the event thread, and else [#later].
  public void onEventThread(Runnable work) {
    if (SwingUtilities.isEventDispatchThread()) {
      work.run();
    } else {
      later(work);
    }
  }

  private synchronized void count(int more) {
    pending += more;
    if (pending == 0) {
      notifyAll();
    }
  }

  public synchronized int pending() {
    return pending;
  }

  public boolean awaitIdle(Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    // It goes behind the events that are queued, which may start more work.
    later(() -> {});
    synchronized (this) {
      try {
        for (long left; pending > 0 && (left = deadline - System.nanoTime()) > 0; ) {
          TimeUnit.NANOSECONDS.timedWait(this, left);
        }
      } catch (InterruptedException e) {
        throw UserError.cancelled(e);
      }
      return pending == 0;
    }
  }
}
