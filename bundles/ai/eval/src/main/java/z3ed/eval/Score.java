package z3ed.eval;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.ai.Spending;

/// How one model did.
///
/// @param successRate in percent
public record Score(
    String model,
    int passed,
    int total,
    double successRate,
    List<Part> levels,
    Spending usage,
    long millis,
    List<Attempt> tasks) {
  /// The tasks of one level.
  public record Part(Task.Level level, int passed, int total, double successRate) {}

  static Score of(String model, List<Attempt> attempts) {
    var levels = new ArrayList<Part>();
    for (Task.Level level : Task.Level.values()) {
      List<Attempt> some = attempts.stream().filter(attempt -> attempt.level() == level).toList();
      if (!some.isEmpty()) {
        levels.add(new Part(level, passed(some), some.size(), rate(some)));
      }
    }
    return new Score(
        model,
        passed(attempts),
        attempts.size(),
        rate(attempts),
        levels,
        attempts.stream().map(Attempt::usage).reduce(Spending::plus).orElseThrow(),
        attempts.stream().mapToLong(Attempt::millis).sum(),
        attempts);
  }

  private static int passed(List<Attempt> attempts) {
    return (int) attempts.stream().filter(Attempt::passed).count();
  }

  private static double rate(List<Attempt> attempts) {
    return 100.0 * passed(attempts) / attempts.size();
  }
}
