package z3ed.chat;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/// The styles. They use the terminal's own eight colours, so that they suit a dark or a light one,
/// and no meaning rests on colour alone.
final class Look {
  static final AttributedStyle PLAIN = AttributedStyle.DEFAULT;
  static final AttributedStyle FAINT = PLAIN.faint();
  static final AttributedStyle STRONG = PLAIN.bold();
  static final AttributedStyle BAR = PLAIN.inverse();
  static final AttributedStyle ACCENT = PLAIN.foreground(AttributedStyle.CYAN);
  static final AttributedStyle GOOD = PLAIN.foreground(AttributedStyle.GREEN);
  static final AttributedStyle NOTICE = PLAIN.foreground(AttributedStyle.YELLOW);
  static final AttributedStyle BAD = PLAIN.foreground(AttributedStyle.RED);
  static final AttributedStyle VALUE = PLAIN.foreground(AttributedStyle.MAGENTA);

  private static final Pattern JSON =
      Pattern.compile(
          "(\"(?:[^\"\\\\]++|\\\\.)*+\")(\\s*:)?|(?<![\\w.])(?:-?\\d[\\w.+-]*|true\\b|false\\b|null\\b)");

  private Look() {}

  static AttributedString of(String text, AttributedStyle style) {
    return new AttributedString(text, style);
  }

  static AttributedString join(AttributedString... parts) {
    return AttributedString.join(AttributedString.EMPTY, parts);
  }

  /// A line of JSON, which may be broken or cut short.
  static AttributedString json(String line) {
    var out = new AttributedStringBuilder();
    Matcher token = JSON.matcher(line);
    while (token.find()) {
      boolean string = token.group(1) != null;
      out.append(line.substring(out.length(), token.start()), PLAIN)
          .append(
              token.group(string ? 1 : 0),
              !string ? VALUE : token.group(2) != null ? ACCENT : GOOD);
    }
    return out.append(line.substring(out.length()), PLAIN).toAttributedString();
  }

  /// JLine's own `toAnsi` would turn the lines of boxes into dashes.
  static String ansi(AttributedString text, boolean coloured) {
    var out = new StringBuilder();
    for (int at = 0, end; at < text.length(); at = end) {
      end = text.runLimit(at);
      AttributedStyle style = coloured ? text.styleAt(at) : text.styleAt(at).foregroundDefault();
      String code = style.toAnsi().strip();
      String run = text.subSequence(at, end).toString();
      out.append(code.isEmpty() ? run : "\033[" + code + "m" + run + "\033[0m");
    }
    return out.toString();
  }
}
