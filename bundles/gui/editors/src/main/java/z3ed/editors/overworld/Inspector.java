package z3ed.editors.overworld;

import java.awt.Dimension;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Widgets;

/// A form that is made afresh only when what it shows has changed, so that typing in it survives
/// the edits of other things.
final class Inspector {
  private final Form form = new Form();
  private final List<Section> shown = new ArrayList<>();
  private final List<Section> wanted = new ArrayList<>();

  private record Section(List<?> values, Consumer<Form> rows) {}

  Form form() {
    return form;
  }

  /// Adds `rows`, which depend on nothing but `values`.
  void add(Consumer<Form> rows, @Nullable Object... values) {
    wanted.add(new Section(Arrays.asList(values), rows));
  }

  /// Shows the sections that `describe` adds.
  void show(Consumer<Inspector> describe) {
    wanted.clear();
    describe.accept(this);
    if (values(wanted).equals(values(shown))) {
      return;
    }
    shown.clear();
    shown.addAll(wanted);
    Optional<String> focused =
        Widgets.within(form).filter(JComponent::isFocusOwner).findFirst().flatMap(Widgets::nameOf);
    form.clear();
    shown.forEach(section -> section.rows().accept(form));
    Widgets.within(form)
        .filter(widget -> focused.isPresent() && Widgets.nameOf(widget).equals(focused))
        .forEach(JComponent::requestFocusInWindow);
  }

  private static List<?> values(List<Section> sections) {
    return sections.stream().map(Section::values).toList();
  }

  /// Hands in what has been typed.
  void flush() {
    Form.commitAll(form);
  }

  /// Lets `widget` be narrower than its text, so that the form fits its window.
  static <C extends JComponent> C narrow(C widget) {
    var size = new Dimension(64, widget.getPreferredSize().height);
    widget.setPreferredSize(size);
    widget.setMinimumSize(size);
    return widget;
  }

  /// Quiet text that wraps.
  static JTextArea note(String text) {
    JTextArea note = Widgets.text(text);
    note.setFocusable(false);
    note.putClientProperty("FlatLaf.style", "foreground: $Label.disabledForeground");
    return note;
  }
}
