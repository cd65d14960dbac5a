package z3ed.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/// The Markdown that models write, as rows. It may stop anywhere, as a reply does while it streams;
/// what is not understood is shown as it was written.
final class Markdown {
  private static final Pattern FENCE = Pattern.compile("\\s*(`{3,})\\s*([\\w+-]*)\\s*");
  private static final Pattern HEADING = Pattern.compile("#{1,6} +(.*)");
  private static final Pattern ITEM = Pattern.compile("( {0,12})([-*+]|\\d{1,3}[.)]) +(.*)");
  private static final Pattern SPAN =
      Pattern.compile(
          "`([^`]++)`|\\*\\*([^*]++)\\*\\*|(?<![\\w*])\\*(?! )([^*]++)(?<! )\\*(?![\\w*])");
  private static final Pattern RULE = Pattern.compile("(?=.*\\|)(?=.*-)[ |:-]+");
  private static final Pattern JSON =
      Pattern.compile("\\s*(\\{\\s*\"|\\[\\s*[{\"]).*", Pattern.DOTALL);

  private Markdown() {}

  static List<AttributedString> rows(String text, int width) {
    if (isJson(text)) {
      return Cells.hang(AttributedString.EMPTY, text.lines().map(Look::json).toList(), width);
    }
    List<String> lines = text.lines().toList();
    var rows = new ArrayList<AttributedString>();
    for (int at = 0, end; at < lines.size(); at = end) {
      Matcher fence = FENCE.matcher(lines.get(at));
      if (fence.matches()) {
        int close = find(lines, at + 1, line -> line.strip().startsWith(fence.group(1)));
        rows.addAll(code(lines.subList(at + 1, close), fence.group(2), width));
        end = close + 1;
      } else if (at + 1 < lines.size()
          && lines.get(at).contains("|")
          && RULE.matcher(lines.get(at + 1)).matches()) {
        end = find(lines, at + 2, line -> !line.contains("|"));
        rows.addAll(
            Boxes.table(
                cells(lines.get(at), Look.STRONG),
                lines.subList(at + 2, end).stream().map(row -> cells(row, Look.PLAIN)).toList(),
                width));
      } else {
        rows.addAll(line(lines.get(at), width));
        end = at + 1;
      }
    }
    return rows;
  }

  static boolean isJson(String text) {
    return JSON.matcher(text).matches();
  }

  private static int find(List<String> lines, int from, Predicate<String> wanted) {
    return IntStream.range(from, lines.size())
        .filter(i -> wanted.test(lines.get(i)))
        .findFirst()
        .orElse(lines.size());
  }

  private static List<AttributedString> code(List<String> lines, String language, int width) {
    boolean json = language.equalsIgnoreCase("json") || isJson(String.join("\n", lines));
    return lines.stream()
        .map(line -> json ? Look.json(line) : Look.of(line, Look.PLAIN))
        .flatMap(line -> Cells.wrap(line, Math.max(2, width - 2)).stream())
        .map(row -> Look.join(Look.of("│ ", Look.FAINT), row))
        .toList();
  }

  private static List<AttributedString> line(String line, int width) {
    Matcher heading = HEADING.matcher(line);
    Matcher item = ITEM.matcher(line);
    if (heading.matches()) {
      return Cells.wrap(spans(heading.group(1), Look.STRONG.underline()), width);
    } else if (item.matches()) {
      String mark = item.group(2).length() == 1 ? "•" : item.group(2);
      return Cells.hang(
          Look.of(item.group(1) + mark + " ", Look.ACCENT),
          List.of(spans(item.group(3), Look.PLAIN)),
          width);
    }
    return Cells.wrap(spans(line, Look.PLAIN), width);
  }

  private static List<AttributedString> cells(String row, AttributedStyle style) {
    return Stream.of(row.strip().replaceAll("^\\||(?<!\\\\)\\|$", "").split("(?<!\\\\)\\|", -1))
        .map(cell -> spans(cell.strip().replace("\\|", "|"), style))
        .toList();
  }

  private static AttributedString spans(String text, AttributedStyle style) {
    var out = new AttributedStringBuilder();
    int at = 0;
    for (Matcher span = SPAN.matcher(text); span.find(); at = span.end()) {
      out.append(text.substring(at, span.start()), style);
      if (span.group(1) != null) {
        out.append(span.group(1), style.foreground(AttributedStyle.CYAN));
      } else if (span.group(2) != null) {
        out.append(spans(span.group(2), style.bold()));
      } else {
        out.append(spans(span.group(3), style.italic()));
      }
    }
    return out.append(text.substring(at), style).toAttributedString();
  }
}
