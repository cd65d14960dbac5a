package z3ed.workbench.document;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.store.Delta;

/// Steps to undo, or to redo. Only the latest image is kept whole, and the rest as differences.
final class Trail {
  private static final int MOST_STEPS = 1000;

  private final Deque<Packed> steps = new ArrayDeque<>();
  private RomBytes tip;

  record Step(String description, RomBytes before, RomBytes after) {}

  /// @param gap leads to the step before, and is what other programs did between the two
  private record Packed(String description, Delta change, Delta gap) {}

  Trail(RomBytes start) {
    tip = start;
  }

  void push(Step step) {
    steps.push(
        new Packed(
            step.description(),
            Delta.between(step.before(), step.after()),
            Delta.between(tip, step.before())));
    tip = step.after();
    if (steps.size() > MOST_STEPS) {
      steps.removeLast();
    }
  }

  @Nullable String latest() {
    return steps.isEmpty() ? null : steps.getFirst().description();
  }

  Step pop() {
    Packed packed = steps.pop();
    var step = new Step(packed.description(), across(packed.change(), tip), tip);
    tip = across(packed.gap(), step.before());
    return step;
  }

  void clear() {
    steps.clear();
  }

  private static RomBytes across(Delta delta, RomBytes image) {
    try {
      return RomBytes.of(Bytes.copyOf(delta.apply(image.toArray())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
