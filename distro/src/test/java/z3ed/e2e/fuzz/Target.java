package z3ed.e2e.fuzz;

import java.util.List;
import java.util.function.Supplier;
import z3ed.api.Bytes;
import z3ed.api.UserError;

/// A parser, and what must hold of it for any input.
interface Target {
  /// Sound inputs, which our own encoders make.
  List<Bytes> seeds();

  /// Throws [UserError] for an input that is refused. Anything else that it throws is a finding.
  void check(Bytes input);

  static void require(boolean holds, String law) {
    if (!holds) {
      throw new AssertionError("broken: " + law);
    }
  }

  /// The result of `work`, which has no reason to refuse.
  static <T> T surely(Supplier<T> work) {
    try {
      return work.get();
    } catch (UserError e) {
      throw new AssertionError("refused what had been accepted: " + e.getMessage(), e);
    }
  }

  /// The one of `choices` that the first byte picks.
  static <T> T choice(Bytes input, List<T> choices) {
    return choices.get(input.u8(0) % choices.size());
  }

  /// What follows the first byte.
  static Bytes rest(Bytes input) {
    return input.slice(1, input.size() - 1);
  }
}
