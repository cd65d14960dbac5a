package z3ed.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jline.utils.AttributedString;
import z3ed.api.Text;
import z3ed.api.ai.Spending;
import z3ed.chat.api.LiveChat;

/// The parts of the screen around the conversation.
final class Panels {
  private Panels() {}

  static List<AttributedString> welcome(LiveChat.Status status, int width) {
    String text =
        """

        **Ask about the ROM, or for a change to it.**

        The agent works on a copy. Its edits gather in one proposal, and the ROM changes only when you accept that.

        - `Place a bush at 3,4 on map 0`
        - `What tile is at 3,4 on map 0?`
        """
            + (status.provider().equals("mock")
                ? "\nThis is the offline planner, which knows set phrases. `z3ed agent providers` lists the models."
                : "");
    return Markdown.rows(text, Math.max(2, width - 2)).stream()
        .map(row -> Look.join(Cells.spaces(2), row))
        .toList();
  }

  static String romName(LiveChat.Status status) {
    return Text.oneLine(status.rom().replaceFirst(".*[/\\\\]", ""));
  }

  static AttributedString title(LiveChat.Status status, int width) {
    Spending spent = status.spending();
    String model = spent.provider().equals(status.provider()) ? spent.model() : "";
    String left =
        " z3ed · %s · %s "
            .formatted(romName(status), Text.oneLine(status.provider() + " " + model).strip());
    String right =
        spent.model().isEmpty()
            ? ""
            : String.format(
                    Locale.ROOT,
                    "%,d tokens in · %,d out ",
                    spent.inputTokens(),
                    spent.outputTokens())
                + (spent.cost() == null
                    ? ""
                    : String.format(Locale.ROOT, "· cost %.4f ", spent.cost()));
    int gap = width - Cells.width(left) - Cells.width(right);
    return Look.of(gap < 0 ? left + " ".repeat(width) : left + " ".repeat(gap) + right, Look.BAR);
  }

  /// At most `most` rows of what is being typed, with the cursor among them.
  static Frame input(String lead, Editor shown, int width, int most) {
    var rows = new ArrayList<AttributedString>();
    int row = 0;
    int column = 0;
    int at = 0;
    for (String line : shown.text().split("\n", -1)) {
      for (AttributedString part :
          Cells.wrap(Look.of(line, Look.PLAIN), Math.max(2, width - lead.length() - 1))) {
        if (shown.cursor() >= at && shown.cursor() <= at + part.length()) {
          row = rows.size();
          column = lead.length() + Cells.width(part.subSequence(0, shown.cursor() - at));
        }
        rows.add(
            Look.join(
                rows.isEmpty() ? Look.of(lead, Look.ACCENT.bold()) : Cells.spaces(lead.length()),
                part));
        at += part.length();
      }
      at++;
    }
    int first = Math.max(0, row + 1 - most);
    return new Frame(rows.subList(first, Math.min(rows.size(), first + most)), row - first, column);
  }
}
