package z3ed.workbench;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.workbench.api.Job;

/// One [View#watch]. It lives on the event thread.
final class Watch<T> {
  private final BenchView view;
  private final Supplier<Function<Job, T>> work;
  private final Consumer<T> show;
  private boolean stale = true;
  private boolean reading;
  private @Nullable UserError problem;

  Watch(BenchView view, Supplier<Function<Job, T>> work, Consumer<T> show) {
    this.view = view;
    this.work = work;
    this.show = show;
  }

  void again() {
    stale = true;
    catchUp();
  }

  void catchUp() {
    if (!stale || reading || !view.isShowing()) {
      return;
    }
    Function<Job, T> read = work.get();
    stale = false;
    reading = true;
    view.read(read)
        .failed(error -> problem = error)
        // Before `show`, so that one that throws does not end the watch.
        .always(() -> {
          reading = false;
          view.later(this::catchUp);
          view.later(view::showProblem);
        })
        .then(result -> {
          problem = null;
          if (!view.isDropped()) {
            show.accept(result);
          }
        });
  }

  /// Why the last read failed.
  Optional<UserError> problem() {
    return Optional.ofNullable(problem);
  }
}
