package z3ed.grpc;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/// The threads of one server or client, and its end. gRPC's shared threads would linger, and load
/// classes from a bundle that has gone.
final class Lifetime {
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private final ThreadFactory threads =
      Thread.ofPlatform().daemon().name("z3ed-grpc-", 1).factory();
  private final ExecutorService work = Executors.newCachedThreadPool(threads);
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(threads);
  private final Set<Runnable> open;
  private final Runnable ending = this::end;
  private final AtomicBoolean ended = new AtomicBoolean();
  private volatile Shutdown shutdown = _ -> {};

  /// Ends a server or client, waiting no longer than `millis` at each stage.
  interface Shutdown {
    void run(long millis) throws InterruptedException;
  }

  /// `open` holds what ends it, from [#begin] until it has ended.
  Lifetime(Set<Runnable> open) {
    this.open = open;
  }

  ExecutorService work() {
    return work;
  }

  ScheduledExecutorService timer() {
    return timer;
  }

  void begin(Shutdown first) {
    shutdown = first;
    open.add(ending);
  }

  void end() {
    if (ended.getAndSet(true)) {
      return;
    }
    // A caller that was cancelled must still free the port.
    boolean interrupted = Thread.interrupted();
    try {
      shutdown.run(PATIENCE.toMillis());
      work.shutdownNow();
      var _ = work.awaitTermination(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException _) {
      interrupted = true;
    } finally {
      work.shutdownNow();
      timer.shutdownNow();
      open.remove(ending);
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
