package z3ed.harness.widgets;

import static java.util.stream.Collectors.joining;

import java.awt.Component;
import java.util.*;
import java.util.function.Predicate;
import java.util.stream.*;
import javax.swing.*;
import javax.swing.plaf.basic.ComboPopup;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;

/// What a widget says to a person who looks at it.
public final class Contents {
  private Contents() {}

  /// All that it shows: for a list or table each row, and for a window each text in it.
  public static String text(Widget widget) {
    return switch (widget.component()) {
      case JComponent _ when widget.tab() >= 0 -> widget.caption();
      case JList<?> _, JTable _ -> String.join("\n", rows(widget.component()));
      case AbstractButton _ -> widget.caption();
      default -> written(widget.component(), "\n");
    };
  }

  /// What it is set to: for a list or table the chosen rows, and for a toggle or tab whether it is
  /// on.
  public static String value(Widget widget) {
    return switch (widget.component()) {
      case JTabbedPane tabs when widget.tab() >= 0 ->
          String.valueOf(tabs.getSelectedIndex() == widget.tab());
      case JList<?> list -> chosen(list, list.getSelectedIndices());
      case JTable table -> chosen(table, table.getSelectedRows());
      case JToggleButton _, JCheckBoxMenuItem _, JRadioButtonMenuItem _ ->
          String.valueOf(((AbstractButton) widget.component()).isSelected());
      default -> text(widget);
    };
  }

  private static String chosen(JComponent widget, int[] indices) {
    return IntStream.of(indices).mapToObj(index -> row(widget, index)).collect(joining("\n"));
  }

  private static String written(Component part, String separator) {
    return switch (part) {
      case JPasswordField secret -> "•".repeat(secret.getDocument().getLength());
      case JTextComponent field -> field.getText();
      case JLabel label -> Objects.toString(label.getText(), "");
      case AbstractButton button -> Objects.toString(button.getText(), "");
      case JSlider slider -> String.valueOf(slider.getValue());
      case JProgressBar bar -> bar.getString();
      case JComboBox<?> combo when combo.isEditable() ->
          written(combo.getEditor().getEditorComponent(), separator);
      case JComboBox<?> combo ->
          combo.getSelectedIndex() < 0 ? "" : row(combo, combo.getSelectedIndex());
      case JList<?> _, JTable _ -> String.join(separator, rows((JComponent) part));
      case JComponent holder ->
          Stream.of(holder.getComponents())
              .filter(Component::isVisible)
              .map(child -> written(child, separator))
              .filter(text -> !text.isBlank())
              .collect(joining(separator));
      default -> "";
    };
  }

  /// Each row of a list, table or combo, as it is drawn. A table's cells are parted by ` | `.
  public static List<String> rows(JComponent widget) {
    return IntStream.range(0, rowCount(widget)).mapToObj(index -> row(widget, index)).toList();
  }

  private static int rowCount(JComponent widget) {
    return switch (widget) {
      case JList<?> list -> list.getModel().getSize();
      case JTable table -> table.getRowCount();
      case JComboBox<?> combo -> combo.getItemCount();
      default -> throw new UserError("only a list, a table or a combo has items");
    };
  }

  private static String row(JComponent widget, int index) {
    return switch (widget) {
      case JList<?> list -> listRow(list, index);
      case JComboBox<?> combo -> listRow(choices(combo), index);
      default -> {
        var table = (JTable) widget;
        yield IntStream.range(0, table.getColumnCount())
            .mapToObj(column ->
                drawn(
                    table.prepareRenderer(table.getCellRenderer(index, column), index, column),
                    table.getValueAt(index, column)))
            .collect(joining(" | "));
      }
    };
  }

  private static <T> String listRow(JList<T> list, int index) {
    T item = list.getModel().getElementAt(index);
    return drawn(
        list.getCellRenderer().getListCellRendererComponent(list, item, index, false, false), item);
  }

  private static String drawn(Component cell, @Nullable Object item) {
    String text = written(cell, " ");
    return text.isBlank() ? Objects.toString(item, "") : text;
  }

  /// The list that drops down from `combo`.
  public static JList<?> choices(JComboBox<?> combo) {
    return ((ComboPopup) combo.getUI().getAccessibleChild(combo, 0)).getList();
  }

  /// The row that `item` means: `#0` is the first, and otherwise it is the one with that text, or
  /// the only one that starts with or else holds it. Throws [UserError] if there is none.
  public static int indexOf(Widget widget, String item) {
    if (item.matches("#\\d{1,9}")) {
      int index = Integer.parseInt(item.substring(1));
      int count = rowCount(widget.component());
      if (index >= count) {
        throw new UserError(
            "'%s' has %s, so no %s".formatted(widget.name(), Numbers.count(count, "item"), item));
      }
      return index;
    }
    List<String> rows = rows(widget.component());
    String wanted = item.toLowerCase(Locale.ROOT);
    for (Predicate<String> fits :
        List.<Predicate<String>>of(
            item::equals,
            item::equalsIgnoreCase,
            row -> row.toLowerCase(Locale.ROOT).startsWith(wanted),
            row -> row.toLowerCase(Locale.ROOT).contains(wanted))) {
      int[] found = IntStream.range(0, rows.size()).filter(i -> fits.test(rows.get(i))).toArray();
      if (found.length == 1) {
        return found[0];
      }
      if (found.length > 1) {
        throw new UserError(
            "Item '%s' is ambiguous in '%s': it fits %d, such as #%d and #%d"
                .formatted(item, widget.name(), found.length, found[0], found[1]));
      }
    }
    throw new UserError("Item '%s' not found in '%s'".formatted(item, widget.name()));
  }

  /// The `item` that means a row: its text if no other has the same, since that outlasts a change
  /// of order.
  public static String itemOf(JComponent widget, int index) {
    List<String> rows = rows(widget);
    String text = rows.get(index);
    return text.isBlank() || text.startsWith("#") || Collections.frequency(rows, text) > 1
        ? "#" + index
        : text;
  }
}
