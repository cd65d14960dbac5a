package z3ed.mock;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// A word of a request, and where it stands.
///
/// @param pause the punctuation between it and the word before
record Token(String text, int start, int end, String pause) {
  /// Something quoted, or a run that holds no punctuation. A dot or colon counts as punctuation
  /// only at the end of a word, so that file names stay whole. A single quote closes only there
  /// too, as it may be an apostrophe.
  private static final Pattern WORD =
      Pattern.compile(
          "(\"[^\"]*\"|“[^“”]*”|[\"“][^\"”]*[\"”]|['‘].{0,4096}?['’](?=[.!?]*+(?![^\\s,;])))|(?:[^\\s\\h,;()=`.:!?]|[.:!?]++(?=[^\\s\\h,;()=`]))++");

  static List<Token> split(String request) {
    var tokens = new ArrayList<Token>();
    for (Matcher word = WORD.matcher(request); word.find(); ) {
      String pause = request.substring(tokens.isEmpty() ? 0 : tokens.getLast().end(), word.start());
      int quote = word.group(1) == null ? 0 : 1;
      String text = request.substring(word.start() + quote, word.end() - quote);
      tokens.add(new Token(text, word.start(), word.end(), pause));
    }
    return tokens;
  }

  boolean is(String word) {
    return text.replace('’', '\'').equalsIgnoreCase(word);
  }

  boolean isQuoted() {
    return text.length() < end - start;
  }

  /// Whether it joins two clauses. A quoted word is only a word.
  boolean joins() {
    return (is("and") || is("then")) && !isQuoted();
  }

  boolean follows(String marks) {
    return pause.chars().anyMatch(c -> marks.indexOf(c) >= 0);
  }
}
