package z3ed.chat.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.chat.api.Prose.Span;

/// Reads [Prose].
final class ProseReader {
  private static final Pattern FENCE = Pattern.compile("\\s*(`{3,})\\s*([\\w+-]*)\\s*");
  private static final Pattern HEADING = Pattern.compile("#{1,6} +(.*)");
  private static final Pattern ITEM = Pattern.compile("( {0,12})([-*+]|\\d{1,3}[.)]) +(.*)");
  private static final Pattern SPAN =
      Pattern.compile(
          "`([^`]++)`|\\*\\*([^*]++)\\*\\*|(?<![\\w*])\\*(?! )([^*]++)(?<! )\\*(?![\\w*])");
  private static final Pattern RULE = Pattern.compile("(?=.*\\|)(?=.*-)[ |:-]+");
  private static final Pattern JSON =
      Pattern.compile("\\s*(\\{\\s*\"|\\[\\s*[{\"]).*", Pattern.DOTALL);

  private ProseReader() {}

  static List<Prose> read(String text) {
    List<String> lines = text.lines().toList();
    if (isJson(text)) {
      return List.of(new Prose.Code(lines, true, false));
    }
    var blocks = new ArrayList<Prose>();
    for (int at = 0, end; at < lines.size(); at = end) {
      Matcher fence = FENCE.matcher(lines.get(at));
      if (fence.matches()) {
        int close = find(lines, at + 1, line -> line.strip().startsWith(fence.group(1)));
        List<String> code = lines.subList(at + 1, close);
        boolean json = fence.group(2).equalsIgnoreCase("json") || isJson(String.join("\n", code));
        blocks.add(new Prose.Code(code, json, true));
        end = close + 1;
      } else if (at + 1 < lines.size()
          && lines.get(at).contains("|")
          && RULE.matcher(lines.get(at + 1)).matches()) {
        end = find(lines, at + 2, line -> !line.contains("|"));
        blocks.add(
            new Prose.Table(
                cells(lines.get(at)),
                lines.subList(at + 2, end).stream().map(ProseReader::cells).toList()));
      } else {
        blocks.add(line(lines.get(at)));
        end = at + 1;
      }
    }
    return blocks;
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

  private static Prose line(String line) {
    Matcher heading = HEADING.matcher(line);
    Matcher item = ITEM.matcher(line);
    if (heading.matches()) {
      return new Prose.Heading(spans(heading.group(1), false, false));
    } else if (item.matches()) {
      String mark = item.group(2).length() == 1 ? "•" : item.group(2);
      return new Prose.Item(item.group(1) + mark + " ", spans(item.group(3), false, false));
    }
    return new Prose.Line(spans(line, false, false));
  }

  private static List<Prose.Line> cells(String row) {
    return Stream.of(row.strip().replaceAll("^\\||(?<!\\\\)\\|$", "").split("(?<!\\\\)\\|", -1))
        .map(cell -> new Prose.Line(spans(cell.strip().replace("\\|", "|"), false, false)))
        .toList();
  }

  private static List<Span> spans(String text, boolean bold, boolean italic) {
    var spans = new ArrayList<Span>();
    int at = 0;
    for (Matcher span = SPAN.matcher(text); span.find(); at = span.end()) {
      spans.add(new Span(text.substring(at, span.start()), bold, italic, false));
      if (span.group(1) != null) {
        spans.add(new Span(span.group(1), bold, italic, true));
      } else if (span.group(2) != null) {
        spans.addAll(spans(span.group(2), true, italic));
      } else {
        spans.addAll(spans(span.group(3), bold, true));
      }
    }
    spans.add(new Span(text.substring(at), bold, italic, false));
    return spans;
  }
}
