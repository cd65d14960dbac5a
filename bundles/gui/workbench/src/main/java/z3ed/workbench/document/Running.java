package z3ed.workbench.document;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.workbench.api.Task;

/// A [Task].

public final class Running<T extends @Nullable Object> implements Task<T> {
  private final Jobs jobs;
  private final CompletableFuture<T> outcome = new CompletableFuture<>();
  private volatile Consumer<UserError> handler;
  private @Nullable Thread worker;
  private boolean cancelled;
  private boolean delivered;
  private final List<Runnable> callbacks = new ArrayList<>();

  Running(Jobs jobs, Consumer<UserError> handler) {
    this.jobs = jobs;
    this.handler = handler;
  }

  public static UserError asUserError(Throwable thrown) {
    return UserError.of(thrown, "this is a bug; --log-level debug shows where");
  }

  void run(Supplier<T> work) {
    try {
      begin();
      outcome.complete(work.get());
    } catch (RuntimeException | Error e) {
      outcome.completeExceptionally(asUserError(e));
    }
    end();
    jobs.later(this::deliver);
  }

  private synchronized void begin() {
    if (cancelled) {
      throw UserError.cancelled(null);
    }
    worker = Thread.currentThread();
  }

  private synchronized void end() {
    worker = null;
    var _ = Thread.interrupted();
  }

  private void deliver() {
    if (outcome.isCompletedExceptionally() && !isCancelled()) {
      handler.accept((UserError) outcome.exceptionNow());
    }
    takeCallbacks().forEach(Runnable::run);
  }

  private synchronized boolean isCancelled() {
    return cancelled;
  }

  private synchronized List<Runnable> takeCallbacks() {
    delivered = true;
    return List.copyOf(callbacks);
  }

  @Override
  public Task<T> then(Consumer<T> done) {
    return always(() -> {
      if (!outcome.isCompletedExceptionally()) {
        done.accept(outcome.resultNow());
      }
    });
  }

  @Override
  public Task<T> failed(Consumer<UserError> handler) {
    this.handler = handler;
    return this;
  }

  @Override
  public synchronized Task<T> always(Runnable finish) {
    if (delivered) {
      jobs.later(finish);
    } else {
      callbacks.add(finish);
    }
    return this;
  }

  @Override
  public synchronized void cancel() {
    cancelled = true;
    if (worker != null) {
      worker.interrupt();
    }
  }

  @Override
  public T await() {
    try {
      return outcome.get();
    } catch (ExecutionException e) {
      throw (UserError) requireNonNull(e.getCause());
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
  }
}
