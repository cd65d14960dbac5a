package z3ed.memory;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;

/// Short pieces of text, and whether two are about the same thing.
final class Prose {
  private static final Pattern WORD = Pattern.compile("\\$?[\\p{L}\\p{N}]+");
  private static final Set<String> COMMON =
      Set.of(
          ("add all and any are asked but can change could does for from get has have how into its list make many not now"
                  + " place please put ran rom sandbox set show some tell that the then there this was what when where which with you")
              .split(" "));

  private Prose() {}

  /// On one line, in at most `length` characters.
  static String clip(String text, int length) {
    String line = Text.oneLine(text).strip();
    if (line.length() <= length) {
      return line;
    }
    int end = length - 3;
    return line.substring(0, Character.isLowSurrogate(line.charAt(end)) ? end - 1 : end) + "...";
  }

  /// Throws a usage error if it is blank.
  static String required(String what, @Nullable String text) {
    if (text == null || text.isBlank()) {
      throw UserError.usage(what + (text == null ? " is missing" : " is empty"));
    }
    return text.strip();
  }

  static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  /// The telling words. A number counts with the word before it, so that `room 5` is `Room 0x05`
  /// and not `map 5`.
  static Set<String> terms(String text) {
    var terms = new HashSet<String>();
    String last = "";
    for (Matcher words = WORD.matcher(lower(text)); words.find(); ) {
      String word = words.group();
      if (word.matches("\\d{1,6}|(0x|\\$)\\p{XDigit}{1,6}")) {
        if (terms.contains(last)) {
          terms.add(last + " " + Numbers.parse(word));
        }
        last = "";
      } else {
        last = word.replaceFirst("(?<=[sc]h)es$|(?<=..[^s])s$", "");
        if (word.length() > 2 && !COMMON.contains(word)) {
          terms.add(last);
        }
      }
    }
    return terms;
  }

  /// How many of `terms` are in `text`.
  static long shared(Set<String> terms, String text) {
    return terms(text).stream().filter(terms::contains).count();
  }
}
