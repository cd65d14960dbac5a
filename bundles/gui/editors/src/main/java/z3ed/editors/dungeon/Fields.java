package z3ed.editors.dungeon;

import java.awt.Insets;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.SwingConstants;
import z3ed.api.Numbers;
import z3ed.dungeon.RoomHeader;
import z3ed.editors.parts.Chooser;
import z3ed.editors.parts.Frames;
import z3ed.editors.parts.Named;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Icons;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// Adds fields to the Properties, each of which stands for one option of a command.
///
/// @param set gets the field's label and the option, when the user changes it
record Fields(Form form, View view, Vocabulary names, BiConsumer<String, String> set) {
  /// A longer list is chosen from in a dialog, where it can be searched.
  private static final int MOST_IN_A_MENU = 16;

  Fields number(String label, String option, int value) {
    return text(label, option, Integer.toString(value));
  }

  Fields hex(String label, String option, int value, int digits) {
    return text(label, option, Numbers.hex(value, digits));
  }

  private Fields text(String label, String option, String value) {
    form.field(label, value, text -> send(label, option, text));
    return this;
  }

  Fields check(String label, String option, boolean value) {
    form.check(label, value, checked -> send(label, option, checked));
    return this;
  }

  /// One of `words`, which the option takes as they are.
  Fields word(String label, String option, List<String> words, String value) {
    return menu(label, words, value, word -> send(label, option, word));
  }

  /// An id of a type of [Vocabulary].
  Fields named(String label, String option, String type, int id) {
    Named now = names.of(type, id);
    List<Named> all = names.all(type);
    Consumer<Named> chosen = choice -> send(label, option, choice.id());
    if (all.size() <= MOST_IN_A_MENU) {
      return menu(
          label, Stream.concat(all.stream(), Stream.of(now)).distinct().toList(), now, chosen);
    }
    JButton button =
        Widgets.button(
            now.toString(), () -> Chooser.ask(view, "Choose " + label, "Choose", all, id, chosen));
    button.setHorizontalAlignment(SwingConstants.LEADING);
    button.setIcon(Icons.of("o 7,7 4.5; 10.5,10.5 14,14", 12));
    button.setMargin(new Insets(2, 6, 2, 4));
    button.setToolTipText(now.toString());
    form.row(label, Frames.narrow(Widgets.named("button:" + label, button)));
    return this;
  }

  /// Where a hole or stairs of room `origin` lead, and the layer that the player arrives on.
  Fields destination(String label, String option, RoomHeader.Destination way, int origin) {
    int room = way.from(origin);
    return named(label, option, "room", room)
        .menu(
            "Plane",
            List.of(0, 1, 2, 3),
            way.plane(),
            plane -> send(label, option, room + ":" + plane));
  }

  <T> Fields menu(String label, List<T> choices, T value, Consumer<T> chosen) {
    var combo = Widgets.named("combo:" + label, new JComboBox<T>());
    choices.forEach(combo::addItem);
    combo.setSelectedItem(value);
    combo.setMaximumRowCount(MOST_IN_A_MENU);
    // The arrow keys then browse the open menu, and only Enter makes an edit.
    combo.putClientProperty("JComboBox.isTableCellEditor", true);
    combo.addActionListener(_ -> chosen.accept(combo.getItemAt(combo.getSelectedIndex())));
    form.row(label, Frames.narrow(combo));
    return this;
  }

  void send(String label, String option, Object value) {
    set.accept(label, Commands.option(option, value));
  }
}
