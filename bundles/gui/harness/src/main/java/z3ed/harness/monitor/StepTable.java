package z3ed.harness.monitor;

import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.UIManager;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import z3ed.api.Text;
import z3ed.harness.script.Step;
import z3ed.harness.script.StepResult;
import z3ed.workbench.api.Widgets;

/// The steps that were taken, and under them those of a script that are still to come.
@SuppressWarnings("serial") // Nothing serialises a widget.
final class StepTable extends AbstractTableModel {
  private static final int KEPT = 1000;
  private static final List<String> COLUMNS = List.of("Result", "Step", "Time");

  private final JTable table = Widgets.named("table:Steps", new JTable(this));
  private final List<StepResult> taken = new ArrayList<>();
  private List<Step> upcoming = List.of();

  /// `chosen` gets the step that is selected, if that has been taken.
  StepTable(Consumer<Optional<StepResult>> chosen) {
    table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    table.setFillsViewportHeight(true);
    table.setDefaultRenderer(Object.class, new Cell());
    table.getTableHeader().setReorderingAllowed(false);
    table.getColumnModel().getColumn(0).setMaxWidth(64);
    table.getColumnModel().getColumn(2).setMaxWidth(70);
    table
        .getSelectionModel()
        .addListSelectionListener(_ -> chosen.accept(resultAt(table.getSelectedRow())));
  }

  JComponent component() {
    return Widgets.scrolling(table);
  }

  /// A step with something to look at is selected.
  void add(StepResult result) {
    if (taken.size() == KEPT) {
      taken.removeFirst();
      fireTableRowsDeleted(0, 0);
    }
    int row = taken.size();
    taken.add(result);
    fireTableRowsInserted(row, row);
    if (!result.passed() || result.screenshot() != null) {
      table.setRowSelectionInterval(row, row);
    }
    table.scrollRectToVisible(
        table
            .getCellRect(row, 0, true)
            .union(table.getCellRect(Math.min(row + 1, getRowCount() - 1), 0, true)));
  }

  void setUpcoming(List<Step> steps) {
    int before = upcoming.size();
    upcoming = List.of();
    if (before > 0) {
      fireTableRowsDeleted(taken.size(), taken.size() + before - 1);
    }
    upcoming = steps;
    if (!steps.isEmpty()) {
      fireTableRowsInserted(taken.size(), getRowCount() - 1);
    }
  }

  void clearTaken() {
    taken.clear();
    fireTableDataChanged();
  }

  private Optional<StepResult> resultAt(int row) {
    return row >= 0 && row < taken.size() ? Optional.of(taken.get(row)) : Optional.empty();
  }

  @Override
  public int getRowCount() {
    return taken.size() + upcoming.size();
  }

  @Override
  public int getColumnCount() {
    return COLUMNS.size();
  }

  @Override
  public String getColumnName(int column) {
    return COLUMNS.get(column);
  }

  @Override
  public Object getValueAt(int row, int column) {
    return Text.oneLine(
        resultAt(row)
            .map(result ->
                List.of(
                    result.outcome().name().toLowerCase(Locale.ROOT),
                    result.step(),
                    result.durationMs() + " ms"))
            .orElseGet(() ->
                List.of(
                    row == taken.size() ? "next" : "", upcoming.get(row - taken.size()).text(), ""))
            .get(column));
  }

  private final class Cell extends DefaultTableCellRenderer {
    @Override
    public Component getTableCellRendererComponent(
        JTable owner, Object value, boolean selected, boolean focused, int row, int column) {
      putClientProperty("html.disable", true);
      super.getTableCellRendererComponent(owner, value, selected, false, row, column);
      setHorizontalAlignment(column == 2 ? TRAILING : LEADING);
      String colour =
          resultAt(row)
              .map(result ->
                  column != 0
                      ? "Table.foreground"
                      : result.passed() ? "Actions.Green" : "Actions.Red")
              .orElse("Label.disabledForeground");
      setForeground(selected ? owner.getSelectionForeground() : UIManager.getColor(colour));
      return this;
    }
  }
}
