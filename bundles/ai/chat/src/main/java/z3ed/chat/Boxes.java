package z3ed.chat;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/// Tables, drawn to fit a width. No cell is ever cut short.
final class Boxes {
  private static final int NARROWEST = 6;

  private Boxes() {}

  static List<AttributedString> table(
      List<AttributedString> head, List<List<AttributedString>> body, int width) {
    List<List<AttributedString>> all = Stream.concat(Stream.of(head), body.stream()).toList();
    int columns = all.stream().mapToInt(List::size).max().orElseThrow();
    int[] wanted =
        IntStream.range(0, columns)
            .map(i -> all.stream().mapToInt(row -> Cells.width(at(row, i))).max().orElseThrow())
            .toArray();
    // The widest columns give way first.
    for (int most = Math.max(width, NARROWEST); most >= NARROWEST; most--) {
      int cap = most;
      int[] widths = IntStream.of(wanted).map(cells -> Math.clamp(cells, 1, cap)).toArray();
      if (IntStream.of(widths).sum() + 3 * columns + 1 <= width) {
        var rows = new ArrayList<AttributedString>();
        rows.add(rule("┌─", "─┬─", "─┐", widths));
        rows.addAll(row(head, widths));
        rows.add(rule("├─", "─┼─", "─┤", widths));
        body.forEach(cells -> rows.addAll(row(cells, widths)));
        rows.add(rule("└─", "─┴─", "─┘", widths));
        return rows;
      }
    }
    return listed(head, body.isEmpty() ? List.of(List.of()) : body, columns, width);
  }

  /// Where the columns cannot stand side by side, each cell is a line under its heading's name.
  private static List<AttributedString> listed(
      List<AttributedString> head, List<List<AttributedString>> body, int columns, int width) {
    var rows = new ArrayList<AttributedString>();
    for (List<AttributedString> cells : body) {
      List<AttributedString> lines =
          IntStream.range(0, columns)
              .mapToObj(i -> Look.join(at(head, i), Look.of(": ", Look.FAINT), at(cells, i)))
              .toList();
      rows.addAll(Cells.hang(Look.of("• ", Look.ACCENT), lines, width));
    }
    return rows;
  }

  private static AttributedString at(List<AttributedString> parts, int index) {
    return index < parts.size() ? parts.get(index) : AttributedString.EMPTY;
  }

  private static AttributedString rule(String left, String middle, String right, int[] widths) {
    return Look.of(
        IntStream.of(widths).mapToObj("─"::repeat).collect(joining(middle, left, right)),
        Look.FAINT);
  }

  private static List<AttributedString> row(List<AttributedString> cells, int[] widths) {
    List<List<AttributedString>> wrapped =
        IntStream.range(0, widths.length)
            .mapToObj(i -> Cells.wrap(at(cells, i), widths[i]))
            .toList();
    var rows = new ArrayList<AttributedString>();
    int height = wrapped.stream().mapToInt(List::size).max().orElseThrow();
    for (int y = 0; y < height; y++) {
      var row = new AttributedStringBuilder().append("│", Look.FAINT);
      for (int i = 0; i < widths.length; i++) {
        row.append(" ")
            .append(Cells.fit(at(wrapped.get(i), y), widths[i]))
            .append(" │", Look.FAINT);
      }
      rows.add(row.toAttributedString());
    }
    return rows;
  }
}
