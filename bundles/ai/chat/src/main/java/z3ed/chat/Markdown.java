package z3ed.chat;

import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import z3ed.chat.api.Prose;

/// The [Prose] that models write, as rows.
final class Markdown {
  private Markdown() {}

  static List<AttributedString> rows(String text, int width) {
    return Prose.of(text).stream().flatMap(block -> rows(block, width).stream()).toList();
  }

  private static List<AttributedString> rows(Prose block, int width) {
    return switch (block) {
      case Prose.Line(var spans) -> Cells.wrap(styled(spans, Look.PLAIN), width);
      case Prose.Heading(var spans) -> Cells.wrap(styled(spans, Look.STRONG.underline()), width);
      case Prose.Item(var mark, var spans) ->
          Cells.hang(Look.of(mark, Look.ACCENT), List.of(styled(spans, Look.PLAIN)), width);
      case Prose.Code code -> code(code, width);
      case Prose.Table(var head, var rows) ->
          Boxes.table(
              cells(head, Look.STRONG),
              rows.stream().map(row -> cells(row, Look.PLAIN)).toList(),
              width);
    };
  }

  private static List<AttributedString> code(Prose.Code code, int width) {
    List<AttributedString> lines =
        code.lines().stream()
            .map(line -> code.json() ? Look.json(line) : Look.of(line, Look.PLAIN))
            .toList();
    if (!code.fenced()) {
      return Cells.hang(AttributedString.EMPTY, lines, width);
    }
    return lines.stream()
        .flatMap(line -> Cells.wrap(line, Math.max(2, width - 2)).stream())
        .map(row -> Look.join(Look.of("│ ", Look.FAINT), row))
        .toList();
  }

  private static List<AttributedString> cells(List<Prose.Line> row, AttributedStyle style) {
    return row.stream().map(cell -> styled(cell.spans(), style)).toList();
  }

  private static AttributedString styled(List<Prose.Span> spans, AttributedStyle base) {
    var out = new AttributedStringBuilder();
    for (Prose.Span span : spans) {
      AttributedStyle style = span.bold() ? base.bold() : base;
      style = span.italic() ? style.italic() : style;
      out.append(span.text(), span.code() ? style.foreground(AttributedStyle.CYAN) : style);
    }
    return out.toAttributedString();
  }
}
