package z3ed.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.store.Json;
import z3ed.chat.api.Audience;
import z3ed.chat.api.Prose;
import z3ed.chat.api.Remark;

/// How each kind of remark looks. The left margin is ours alone, so no text can pass for another
/// speaker's.
final class RemarkRows {
  private RemarkRows() {}

  /// @param details whether calls and their results are shown whole, and not on a row each
  static List<AttributedString> of(Remark remark, int width, boolean details) {
    String text = Audience.safe(remark.text());
    return switch (remark.kind()) {
      case USER -> marked("❯ ", Look.ACCENT, text, Look.STRONG, width);
      case AGENT -> {
        var rows = new ArrayList<AttributedString>();
        for (AttributedString row : Markdown.rows(text.strip(), Math.max(2, width - 2))) {
          rows.add(Look.join(Look.of(rows.isEmpty() ? "● " : "  ", Look.PLAIN), row));
        }
        yield rows;
      }
      case QUESTION -> marked("? ", Look.NOTICE, text, Look.NOTICE.bold(), width);
      case CALL ->
          activity(
              "▸ ", Look.ACCENT, List.of(call(text)), width, details || text.startsWith("z3ed "));
      case RESULT -> activity("  └ ", Look.FAINT, result(text, details), width, details);
      case REFUSAL ->
          activity(
              "  ✗ ", Look.BAD, lines(text.replaceFirst("^error: ", ""), Look.BAD), width, details);
      case OUTPUT -> marked("  ", Look.PLAIN, text, Look.PLAIN, width);
      case PROPOSAL ->
          marked("◆ ", Look.GOOD, text.lines().findFirst().orElse(""), Look.GOOD, width);
      case NOTE -> marked("· ", Look.FAINT, text, Look.FAINT, width);
      case WARNING -> marked("! ", Look.NOTICE, text, Look.NOTICE, width);
      case ERROR -> marked("✗ ", Look.BAD, text, Look.BAD, width);
    };
  }

  /// Whether an empty row sets `next` off from what came before it.
  static boolean standsApart(Remark before, Remark next) {
    return switch (next.kind()) {
      case RESULT, REFUSAL -> false;
      case CALL ->
          !Set.of(Remark.Kind.CALL, Remark.Kind.RESULT, Remark.Kind.REFUSAL)
              .contains(before.kind());
      case NOTE, WARNING -> before.kind() == Remark.Kind.AGENT;
      case USER, AGENT, QUESTION, OUTPUT, PROPOSAL, ERROR -> true;
    };
  }

  private static List<AttributedString> lines(String text, AttributedStyle style) {
    return text.lines().map(line -> Look.of(line, style)).toList();
  }

  private static List<AttributedString> marked(
      String mark, AttributedStyle markStyle, String text, AttributedStyle style, int width) {
    return Cells.hang(Look.of(mark, markStyle.bold()), lines(text, style), width);
  }

  private static AttributedString call(String text) {
    String line = Text.oneLine(text);
    int space = Math.max(0, line.indexOf(' '));
    return Look.join(
        Look.of(line.substring(0, space), Look.ACCENT), Look.json(line.substring(space)));
  }

  private static List<AttributedString> result(String text, boolean details) {
    if (!details || !Prose.isJson(text)) {
      return lines(text, details ? Look.PLAIN : Look.FAINT);
    }
    return indented(text).lines().map(Look::json).toList();
  }

  private static String indented(String json) {
    try {
      return Audience.safe(Text.decode(Json.bytes(Json.parse(json, "it")), "it"));
    } catch (UserError _) {
      // A page of a long result is not whole.
      return json;
    }
  }

  private static List<AttributedString> activity(
      String mark, AttributedStyle style, List<AttributedString> lines, int width, boolean whole) {
    AttributedString lead = Look.of(mark, style);
    if (whole || lines.isEmpty()) {
      return Cells.hang(lead, lines, width);
    }
    String more = lines.size() > 1 ? " +" + Numbers.count(lines.size() - 1, "line") : "";
    return List.of(
        Look.join(
            Cells.shorten(Look.join(lead, lines.getFirst()), width - more.length()),
            Look.of(more, Look.FAINT)));
  }
}
