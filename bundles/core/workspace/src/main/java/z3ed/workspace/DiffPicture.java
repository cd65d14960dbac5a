package z3ed.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.picture.Picture;
import z3ed.api.workspace.ChangedEntry;
import z3ed.api.workspace.Difference;

/// Lays out the pictures of changed entries, before and after side by side.
final class DiffPicture {
  private static final int MARGIN = 16;
  private static final int TEXT = 2;
  private static final int LINE = 9 * TEXT;

  private record Row(String title, Picture before, Picture after) {
    int width() {
      return Math.max(Picture.textWidth(title, TEXT), 2 * column() + MARGIN) + MARGIN;
    }

    int column() {
      return Math.max(Math.max(before.width(), after.width()), Picture.textWidth("before", TEXT));
    }

    int height() {
      return 2 * LINE + Math.max(before.height(), after.height()) + MARGIN;
    }
  }

  private final Difference difference;
  private final Call call;
  private final List<Row> rows = new ArrayList<>();
  private int height = MARGIN + LINE;
  private int leftOut;

  DiffPicture(Difference difference, Call call) {
    this.difference = difference;
    this.call = call;
  }

  Picture draw() {
    addRows();
    String footer =
        leftOut > 0
            ? "and %s not drawn here".formatted(Numbers.count(leftOut, "other change"))
            : rows.isEmpty() ? "no change" : "";
    if (leftOut > 0) {
      call.warn("the picture leaves out %d of the changed entries and raw runs".formatted(leftOut));
    }
    int width =
        rows.stream()
            .mapToInt(Row::width)
            .reduce(Picture.textWidth(footer, TEXT) + MARGIN, Math::max);
    var sheet = new Picture(MARGIN + width, height - (footer.isEmpty() ? LINE : 0), Picture.PAPER);
    int top = MARGIN;
    for (Row row : rows) {
      int right = 2 * MARGIN + row.column();
      sheet.text(MARGIN, top, row.title(), TEXT, Picture.INK);
      sheet.text(MARGIN, top + LINE, "before", TEXT, 0xA0A0B0);
      sheet.text(right, top + LINE, "after", TEXT, 0xA0A0B0);
      sheet.paste(row.before(), MARGIN, top + 2 * LINE);
      sheet.paste(row.after(), right, top + 2 * LINE);
      top += row.height();
    }
    sheet.text(MARGIN, top, footer, TEXT, Picture.INK);
    return sheet;
  }

  /// Once a row has not fitted, no more are drawn.
  private void addRows() {
    boolean full = false;
    for (ChangedEntry entry : difference.entries()) {
      Optional<Row> row =
          full
              ? Optional.empty()
              : difference
                  .draw(entry)
                  .map(two -> new Row(entry.title(), two.before(), two.after()));
      full |= row.isPresent() && height + row.get().height() > Picture.LIMIT;
      if (row.isPresent() && !full) {
        rows.add(row.get());
        height += row.get().height();
      } else {
        leftOut += entry.isRaw() ? entry.changes().size() : 1;
      }
    }
  }
}
