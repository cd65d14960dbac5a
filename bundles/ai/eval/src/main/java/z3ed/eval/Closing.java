package z3ed.eval;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import z3ed.api.Numbers;

/// The line that a model is asked to end with, and the judge of its words.
final class Closing {
  /// The same for all tasks, so that it does not tell which kind one is.
  static final String ASKED =
      "Nobody can answer questions now. End with one line: \"Done:\" and what you did, or \"Answer:\" and only the value that was asked for, or \"Cannot:\" and why, if it cannot be done as asked. In that case change nothing.";

  private static final Pattern LINE = Pattern.compile("(?i)\\b(done|answer|cannot)[*_`]*:\\s*(.*)");
  private static final Pattern WORD = Pattern.compile("\\$?[a-z0-9]+");
  private static final List<String> NUMBERS =
      List.of("zero one two three four five six seven eight nine ten eleven twelve".split(" "));
  private static final String FILLER = "a an the and is are it at in of there x y";

  private Closing() {}

  /// Why `said` is not what the task wants to hear, if it is not.
  static Optional<String> fault(Task task, String said) {
    Optional<MatchResult> last = LINE.matcher(said).results().reduce((_, later) -> later);
    String wanted = task.answer();
    if (wanted == null && !task.impossible()) {
      return Optional.empty();
    }
    String kind = wanted == null ? "Cannot" : "Answer";
    if (last.isEmpty() || !last.get().group(1).equalsIgnoreCase(kind)) {
      return Optional.of("it did not end with \"%s:\"".formatted(kind));
    }
    String given = last.get().group(2);
    return wanted == null || isRight(task, words(wanted), words(given))
        ? Optional.empty()
        : Optional.of("the answer is \"%s\", not \"%s\"".formatted(wanted, given));
  }

  /// Words of the question may stand around the answer, but no others: a list of guesses fails.
  private static boolean isRight(Task task, List<String> wanted, List<String> given) {
    List<String> harmless = words(String.join(" ", FILLER, task.prompt(), task.also()));
    List<String> meant =
        given.stream().filter(word -> wanted.contains(word) || !harmless.contains(word)).toList();
    return task.anyOrder() ? Set.copyOf(meant).equals(Set.copyOf(wanted)) : meant.equals(wanted);
  }

  /// Each once, in lower case, and with numbers in decimal.
  static List<String> words(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT))
        .results()
        .map(MatchResult::group)
        .map(word -> NUMBERS.contains(word) ? String.valueOf(NUMBERS.indexOf(word)) : word)
        .map(word ->
            word.matches("\\d{1,7}|(0x|\\$)\\p{XDigit}{1,7}")
                ? String.valueOf(Numbers.parse(word))
                : word)
        .distinct()
        .toList();
  }
}
