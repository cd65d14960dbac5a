package z3ed.editors.overworld;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.View;

/// A value that follows the ROM, and can tell when it has caught up with an edit.
final class Feed<T> {
  private final List<Runnable> waiting = new ArrayList<>();
  private Runnable again = () -> {};
  private T value;

  private record Reading<T>(T value, List<Runnable> due) {}

  Feed(T first) {
    value = first;
  }

  /// As [View#watch].
  void start(View view, Supplier<Function<Job, T>> work, Runnable changed) {
    again =
        view.watch(
            () -> {
              Function<Job, T> read = work.get();
              List<Runnable> due = List.copyOf(waiting);
              return job -> new Reading<>(read.apply(job), due);
            },
            reading -> {
              value = reading.value();
              waiting.removeAll(reading.due());
              reading.due().forEach(Runnable::run);
              changed.run();
            });
  }

  T get() {
    return value;
  }

  void refresh() {
    again.run();
  }

  /// Runs `then` once the value is that of the ROM as it is now, or a later one.
  void refresh(Runnable then) {
    waiting.add(then);
    again.run();
  }
}
