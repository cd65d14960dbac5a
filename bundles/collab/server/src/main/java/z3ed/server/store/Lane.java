package z3ed.server.store;

import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;

/// A thread and its connection. A lane that writes takes all the work that waits into one
/// transaction, so the busier it is, the more each wait for the disk pays for.
///
/// Work is run again if the connection is lost, perhaps after a commit that did happen. So it must
/// know its own traces.
final class Lane implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(15);
  private static final Duration PAUSE = Duration.ofMillis(200);

  interface Work<T> {
    T run(Sql sql) throws SQLException;
  }

  private record Job<T>(
      long log, Work<T> work, Predicate<T> isNews, long asked, CompletableFuture<T> answer) {
    /// Returns what to do once the work is committed.
    Runnable run(Sql sql, Set<Long> changed) throws SQLException {
      T result = work.run(sql);
      if (isNews.test(result)) {
        changed.add(log);
      }
      return () -> answer.complete(result);
    }
  }

  private final Database database;
  private final boolean writes;
  private final Queue<Job<?>> waiting = new ConcurrentLinkedQueue<>();
  private final ExecutorService thread;
  private @Nullable Sql open;
  private volatile boolean closing;

  Lane(Database database, boolean writes) {
    this.database = database;
    this.writes = writes;
    String name = writes ? "z3ed store writer" : "z3ed store reader";
    thread = Executors.newSingleThreadExecutor(Thread.ofPlatform().name(name).daemon().factory());
  }

  <T> CompletableFuture<T> submit(Work<T> work) {
    return submit(0, work, _ -> false);
  }

  /// @param log the only one that `work` changes
  /// @param isNews whether other servers should hear of the result
  <T> CompletableFuture<T> submit(long log, Work<T> work, Predicate<T> isNews) {
    var job = new Job<>(log, work, isNews, System.nanoTime(), new CompletableFuture<T>());
    waiting.add(job);
    try {
      thread.execute(this::drain);
    } catch (RejectedExecutionException _) {
      if (waiting.remove(job)) {
        job.answer().completeExceptionally(new UserError("the store is closed"));
      }
    }
    return job.answer();
  }

  private void drain() {
    var jobs = new ArrayList<Job<?>>();
    Job<?> next;
    while ((writes || jobs.isEmpty()) && (next = waiting.poll()) != null) {
      jobs.add(next);
    }
    if (!jobs.isEmpty()) {
      // Servers that lock rows in the same order cannot deadlock. Each log's jobs keep theirs.
      jobs.sort(Comparator.comparingLong(Job::log));
      settle(jobs);
    }
  }

  private void settle(List<Job<?>> jobs) {
    long asked = jobs.stream().mapToLong(Job::asked).min().orElseThrow();
    for (int tries = 0; ; tries++) {
      try {
        attempt(jobs).forEach(Runnable::run);
        return;
      } catch (SQLException | RuntimeException | OutOfMemoryError e) {
        disconnect();
        boolean passing = e instanceof SQLException cause && database.isPassing(cause);
        if (passing && !closing && System.nanoTime() - asked < PATIENCE.toNanos()) {
          LockSupport.parkNanos(tries == 0 ? 0 : PAUSE.toNanos());
          continue;
        }
        if (!passing && jobs.size() > 1) {
          // So that only the one at fault fails.
          jobs.forEach(job -> settle(List.of(job)));
        } else {
          Throwable failure = e instanceof SQLException cause ? database.explain(cause) : e;
          jobs.forEach(job -> job.answer().completeExceptionally(failure));
        }
        return;
      }
    }
  }

  private List<Runnable> attempt(List<Job<?>> jobs) throws SQLException {
    Sql sql = open;
    if (sql == null) {
      sql = database.connect();
      open = sql;
      sql.connection().setAutoCommit(!writes);
    }
    var answers = new ArrayList<Runnable>();
    var changed = new TreeSet<Long>();
    for (Job<?> job : jobs) {
      answers.add(job.run(sql, changed));
    }
    if (!changed.isEmpty()) {
      database.announce(sql, changed);
    }
    if (writes) {
      sql.connection().commit();
    }
    return answers;
  }

  private void disconnect() {
    if (open != null) {
      open.close();
      open = null;
    }
  }

  @Override
  public void close() {
    closing = true;
    thread.close();
    disconnect();
  }
}
