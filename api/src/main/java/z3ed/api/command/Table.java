package z3ed.api.command;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;

/// Text in aligned columns.
public final class Table {
  private final List<List<String>> rows = new ArrayList<>();

  /// Starts with a row of headings, if any are given.
  public Table(String... headings) {
    if (headings.length > 0) {
      rows.add(List.of(headings));
    }
  }

  /// A null cell is left empty.
  public Table row(@Nullable Object... cells) {
    var row = new ArrayList<String>();
    for (Object cell : cells) {
      row.add(cell == null ? "" : Text.oneLine(cell.toString()));
    }
    rows.add(row);
    return this;
  }

  @Override
  public String toString() {
    var widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int i = 0; i < row.size() - 1; i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    var lines = new StringJoiner("\n");
    for (List<String> row : rows) {
      var line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        line.append(row.get(i)).repeat(' ', Math.max(0, widths[i] + 2 - row.get(i).length()));
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines.toString();
  }
}
