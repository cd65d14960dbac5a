package z3ed.eval;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import z3ed.api.Text;
import z3ed.api.command.Table;

/// The models side by side, and then why each failure was one.
record Scores(List<Score> models) {
  private static final int LONGEST_REASON = 200;

  String text() {
    var table = new Table();
    row(table, "", Score::model);
    row(table, "Passed", score -> share(score.passed(), score.total(), score.successRate()));
    List<Score.Part> levels = models.getFirst().levels();
    for (Score.Part level : levels) {
      row(
          table,
          "  " + level.level(),
          score -> {
            Score.Part part = score.levels().get(levels.indexOf(level));
            return share(part.passed(), part.total(), part.successRate());
          });
    }
    row(table, "Calls", score -> score.usage().calls());
    row(table, "Tokens in", score -> score.usage().inputTokens());
    row(table, "Tokens out", score -> score.usage().outputTokens());
    if (models.stream().anyMatch(score -> score.usage().cost() != null)) {
      row(
          table,
          "Cost",
          score ->
              score.usage().cost() == null
                  ? ""
                  : String.format(Locale.ROOT, "%.4f", score.usage().cost()));
    }
    row(table, "Time", score -> String.format(Locale.ROOT, "%.1f s", score.millis() / 1000.0));
    var text = new StringJoiner("\n\n").add(table.toString());
    models.stream()
        .filter(score -> score.passed() < score.total())
        .map(Scores::failures)
        .forEach(text::add);
    return text.toString();
  }

  private void row(Table table, String title, Function<Score, Object> cell) {
    table.row(Stream.concat(Stream.of(title), models.stream().map(cell)).toArray());
  }

  private static String share(int passed, int total, double rate) {
    return String.format(Locale.ROOT, "%d of %d (%.1f%%)", passed, total, rate);
  }

  private static String failures(Score score) {
    var table = new Table();
    for (Attempt attempt : score.tasks()) {
      String why = attempt.why();
      if (why != null) {
        table.row("  " + attempt.task(), Text.shortened(why, LONGEST_REASON));
      }
    }
    return Text.oneLine(score.model()) + " failed:\n" + table;
  }
}
