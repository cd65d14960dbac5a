package z3ed.harness;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import z3ed.harness.operations.Operations;
import z3ed.harness.script.Step;
import z3ed.harness.script.StepResult;

/// The last steps that a workbench was sent, by anyone. Any thread may use it.
public final class Activity {
  private static final int KEPT = 500;

  private final Deque<Entry> entries = new ArrayDeque<>();
  private final List<Consumer<Entry>> listeners = new ArrayList<>();

  /// A step, and what the harness answered.
  public record Entry(Step step, StepResult result) {}

  Activity(Operations operations) {
    var _ =
        operations.observe(performed ->
            stepOf(performed)
                .ifPresent(
                    step -> add(new Entry(step, StepResult.answered(step, performed.answer())))));
  }

  /// Without what was typed into a field for keys, which the answer hides.
  static Optional<Step> stepOf(Operations.Performed performed) {
    boolean secret = performed.answer().path("message").asText().startsWith("Typed '•••'");
    return Step.of(
        performed.operation(),
        secret ? performed.request().<ObjectNode>deepCopy().put("text", "") : performed.request());
  }

  private synchronized void add(Entry entry) {
    entries.add(entry);
    if (entries.size() > KEPT) {
      entries.removeFirst();
    }
    listeners.forEach(listener -> listener.accept(entry));
  }

  /// `listener` hears of those so far, and then of each on the thread that performed it, until what
  /// is returned is run. It must not wait.
  public synchronized Runnable follow(Consumer<Entry> listener) {
    entries.forEach(listener);
    listeners.add(listener);
    return () -> unfollow(listener);
  }

  private synchronized void unfollow(Consumer<Entry> listener) {
    listeners.remove(listener);
  }
}
