package z3ed.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.AttributedString;
import org.jline.utils.WCWidth;

/// Text as a terminal lays it out, where a character takes none, one or two cells.
final class Cells {
  private static final Pattern CHARACTER = Pattern.compile("\\X");

  private Cells() {}

  static int width(CharSequence text) {
    String plain = text.toString();
    // An emoji's variation selector makes a narrow character wide.
    return plain.codePoints().map(c -> c == 0xFE0F ? 1 : Math.max(0, WCWidth.wcwidth(c))).sum();
  }

  /// Breaks a line after spaces, and where it must within a word, but never within a character. The
  /// rows hold all of the line, so one may end in a space that hangs over `width`.
  static List<AttributedString> wrap(AttributedString line, int width) {
    var rows = new ArrayList<AttributedString>();
    String text = line.toString();
    int start = 0;
    int used = 0;
    int opening = 0;
    for (Matcher next = CHARACTER.matcher(text); next.find(); ) {
      int cells = width(next.group());
      boolean space = next.group().equals(" ");
      opening = cells > 1 ? next.start() : opening;
      if (used > 0 && used + (space ? 0 : cells) > width) {
        int end = opening > start ? opening : next.start();
        rows.add(line.subSequence(start, end));
        start = end;
        used = width(text.substring(start, next.start()));
      }
      used += cells;
      // Scripts of wide characters put no spaces between words.
      opening = space || cells > 1 ? next.end() : opening;
    }
    rows.add(line.subSequence(start, text.length()));
    return rows;
  }

  /// Wrapped lines, with `lead` before the first row and as much space before the others.
  static List<AttributedString> hang(
      AttributedString lead, List<AttributedString> lines, int width) {
    int indent = width(lead);
    var rows = new ArrayList<AttributedString>();
    for (AttributedString line : lines) {
      for (AttributedString row : wrap(line, Math.max(2, width - indent))) {
        rows.add(Look.join(rows.isEmpty() ? lead : spaces(indent), row));
      }
    }
    return rows;
  }

  /// As much of the start as fits.
  static AttributedString clip(AttributedString row, int width) {
    int used = 0;
    for (Matcher next = CHARACTER.matcher(row.toString()); next.find(); ) {
      used += width(next.group());
      if (used > width) {
        return row.subSequence(0, next.start());
      }
    }
    return row;
  }

  /// As [#clip], with a mark if some is left out.
  static AttributedString shorten(AttributedString row, int width) {
    return clip(row, width).length() == row.length()
        ? row
        : Look.join(clip(row, width - 1), Look.of("…", Look.FAINT));
  }

  /// Exactly `width` cells.
  static AttributedString fit(AttributedString row, int width) {
    AttributedString clipped = clip(row, width);
    return Look.join(clipped, spaces(width - width(clipped)));
  }

  static AttributedString spaces(int count) {
    return Look.of(" ".repeat(Math.max(0, count)), Look.PLAIN);
  }
}
