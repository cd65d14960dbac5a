package z3ed.editors.parts;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import org.jspecify.annotations.Nullable;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.api.Workbench;

/// A list of named numbers under a field that filters it. In the field, Up and Down move through
/// the list, and Enter takes the first that fits.
@SuppressWarnings("serial") // Nothing serialises a widget.
public final class Chooser extends JPanel {
  private static final int LONGEST_TIP = 120;

  private final JTextField filter = new JTextField();
  private final JList<Named> list = new JList<>();
  private final Consumer<Named> chosen;
  private List<Named> items = List.of();
  private List<Named> shown = List.of();
  private @Nullable Integer current;
  private boolean quiet;

  /// Its ids are `list:name` and `input:nameFilter`. `chosen` hears only of the user's choices.
  public Chooser(String name, Consumer<Named> chosen) {
    super(new BorderLayout(0, 6));
    this.chosen = chosen;
    setOpaque(false);
    filter.putClientProperty("JTextField.placeholderText", "Filter by name or number");
    filter.putClientProperty("JTextField.showClearButton", true);
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    // With a fixed width, a long name is cut short and the list needs no second scroll bar.
    list.setPrototypeCellValue(new Named(0, "0x000", ""));
    list.setCellRenderer(
        new DefaultListCellRenderer() {
          @Override
          public Component getListCellRendererComponent(
              JList<?> in, Object value, int index, boolean selected, boolean focused) {
            String text = String.valueOf(value);
            setToolTipText(
                text.length() > LONGEST_TIP ? text.substring(0, LONGEST_TIP) + "…" : text);
            return super.getListCellRendererComponent(in, value, index, selected, focused);
          }
        });
    list.addListSelectionListener(_ -> selectionChanged());
    Widgets.onTyping(filter, this::refill);
    Widgets.shortcut(filter, "DOWN", () -> step(1));
    Widgets.shortcut(filter, "UP", () -> step(-1));
    add(Widgets.named("input:" + name + "Filter", filter), BorderLayout.NORTH);
    add(Widgets.scrolling(Widgets.named("list:" + name, list)));
    Widgets.shortcut(this, "ENTER", () -> step(0));
  }

  /// Asks for one of `items` in a dialog, as `list:Choices`. Its button says `verb`.
  public static void ask(
      Workbench workbench,
      String title,
      String verb,
      List<Named> items,
      @Nullable Integer current,
      Consumer<Named> chosen) {
    ask(workbench, title, verb, items, current, chosen, null);
  }

  /// Something beside the list, which `shows` each item that the user comes to.
  public record Aside(JComponent content, Consumer<Named> shows) {}

  public static void ask(
      Workbench workbench,
      String title,
      String verb,
      List<Named> items,
      @Nullable Integer current,
      Consumer<Named> chosen,
      @Nullable Aside aside) {
    var chooser = new Chooser("Choices", _ -> {});
    chooser.setPreferredSize(new Dimension(420, 380));
    var content = new JPanel(new BorderLayout(12, 0));
    content.setOpaque(false);
    content.add(chooser);
    if (aside != null) {
      content.add(aside.content, BorderLayout.EAST);
      chooser.list.addListSelectionListener(_ -> chooser.selected().ifPresent(aside.shows));
    }
    // Enter is the dialog's.
    chooser.unregisterKeyboardAction(Widgets.keyStroke("ENTER"));
    // The button is enabled while this has text.
    var choice = new JTextField();
    chooser.list.addListSelectionListener(
        _ -> choice.setText(chooser.selected().map(Named::toString).orElse("")));
    chooser.list.addPropertyChangeListener(
        "model",
        _ -> {
          if (!chooser.filter.getText().isBlank() && !chooser.shown.isEmpty()) {
            chooser.current = chooser.shown.getFirst().id();
          }
        });
    chooser.list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2) {
              Widgets.window(workbench.root(), title).stream()
                  .flatMap(Widgets::within)
                  .flatMap(part ->
                      part instanceof JButton button && button.getText().equals(verb)
                          ? Stream.of(button)
                          : Stream.empty())
                  .findFirst()
                  .ifPresent(button -> button.doClick(0));
            }
          }
        });
    chooser.setItems(items);
    workbench.ask(
        new Dialog(
            title,
            content,
            List.of(
                Dialog.CANCEL,
                new Dialog.Choice(verb, () -> chooser.selected().ifPresent(chosen), choice))));
    workbench.root().validate();
    chooser.select(current);
    Widgets.focus(chooser.filter);
  }

  /// The selection stays with its id.
  public void setItems(List<Named> newItems) {
    if (!items.equals(newItems)) {
      items = List.copyOf(newItems);
      refill();
    }
  }

  /// Marks the item of that id, or none, whenever the filter lets it through.
  public void select(@Nullable Integer id) {
    current = id;
    quiet = true;
    list.clearSelection();
    shown.stream()
        .filter(item -> id != null && item.id() == id)
        .findFirst()
        .ifPresent(item -> list.setSelectedValue(item, true));
    quiet = false;
  }

  public Optional<Named> selected() {
    return Optional.ofNullable(list.getSelectedValue());
  }

  private void refill() {
    shown = Named.fitting(items, filter.getText());
    quiet = true;
    list.setListData(shown.toArray(Named[]::new));
    select(current);
  }

  private void step(int rows) {
    if (!shown.isEmpty()) {
      int row = Math.clamp(list.getSelectedIndex() + rows, 0, shown.size() - 1);
      list.setSelectedIndex(row);
      list.ensureIndexIsVisible(row);
    }
  }

  private void selectionChanged() {
    Named item = list.getSelectedValue();
    if (!quiet && item != null && !Objects.equals(current, item.id())) {
      current = item.id();
      chosen.accept(item);
    }
  }
}
