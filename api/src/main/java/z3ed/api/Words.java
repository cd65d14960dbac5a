package z3ed.api;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/// Command lines as scripts write them. Quotes group words; a backslash is an ordinary character,
/// so that Windows paths need no care.
public final class Words {
  private static final String OPENING = "\"'“‘";
  private static final String CLOSING = "\"'”’";

  private Words() {}

  public static List<String> split(String line) {
    var words = new ArrayList<String>();
    for (int at = 0; at < line.length(); at++) {
      if (isSpace(line.charAt(at))) {
        continue;
      }
      var word = new StringBuilder();
      for (; at < line.length() && !isSpace(line.charAt(at)); at++) {
        int quote = OPENING.indexOf(line.charAt(at));
        if (quote < 0) {
          word.append(line.charAt(at));
          continue;
        }
        int end = line.indexOf(CLOSING.charAt(quote), at + 1);
        if (end < 0) {
          throw UserError.usage("the quote %c is not closed".formatted(line.charAt(at)))
              .hint("put a word that holds an apostrophe in double quotes");
        }
        word.append(line, at + 1, end);
        at = end;
      }
      words.add(word.toString());
    }
    return words;
  }

  /// The line that [#split] turns back into `words`, and that a POSIX shell reads the same way.
  public static String join(List<String> words) {
    return words.stream().map(Words::quote).collect(joining(" "));
  }

  public static String quote(String word) {
    boolean plain =
        !word.isEmpty()
            && word.chars()
                .allMatch(c -> Character.isLetterOrDigit(c) || "-_.,:/=+@".indexOf(c) >= 0);
    if (plain) {
      return word;
    }
    // Windows' cmd knows only double quotes, so they come first.
    return isInertInDoubleQuotes(word)
        ? '"' + word + '"'
        : "'" + word.replace("'", "'\"'\"'") + "'";
  }

  /// Whether bash, PowerShell and cmd all take it as it stands there.
  private static boolean isInertInDoubleQuotes(String word) {
    return word.chars().noneMatch(c -> "\"“”„$`!%".indexOf(c) >= 0 || Character.isISOControl(c))
        && !word.contains("\\\\")
        && !word.endsWith("\\");
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }
}
