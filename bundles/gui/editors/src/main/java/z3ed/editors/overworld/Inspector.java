package z3ed.editors.overworld;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;
import z3ed.editors.parts.Frames;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Parts;

/// A form of sections, each made afresh only when what it shows has changed. So typing in one
/// survives the edits of other things.
final class Inspector {
  private final Box stack = Box.createVerticalBox();
  private final Form form = new Form().wide(stack);
  private Map<List<?>, Form> shown = new LinkedHashMap<>();
  private final Map<List<?>, Consumer<Form>> wanted = new LinkedHashMap<>();
  private boolean spoilt;

  Form form() {
    return form;
  }

  /// Adds `rows`, which depend on nothing but `values`.
  void add(Consumer<Form> rows, @Nullable Object... values) {
    wanted.put(Arrays.asList(values), rows);
  }

  /// After a refused edit, a field may hold what the ROM does not.
  void spoil() {
    spoilt = true;
  }

  /// Shows the sections that `describe` adds.
  void show(Consumer<Inspector> describe) {
    wanted.clear();
    describe.accept(this);
    if (!spoilt && wanted.keySet().equals(shown.keySet())) {
      return;
    }
    Frames.keepingFocus(form, this::arrange);
  }

  private void arrange() {
    Map<List<?>, Form> kept = spoilt ? Map.of() : shown;
    // Taking a section out and putting it back costs as much as all else in a change of tool.
    shown.forEach((values, section) -> {
      if (spoilt || !wanted.containsKey(values)) {
        stack.remove(section);
      }
    });
    spoilt = false;
    shown = new LinkedHashMap<>();
    wanted.forEach((values, rows) -> {
      Form section = kept.get(values);
      if (section == null) {
        section = new Form();
        rows.accept(section);
      }
      section.setBorder(BorderFactory.createEmptyBorder(shown.isEmpty() ? 0 : 4, 0, 0, 0));
      if (stack.getComponentZOrder(section) != shown.size()) {
        stack.add(section, shown.size());
      }
      shown.put(values, section);
    });
    stack.revalidate();
    form.repaint();
  }

  /// Hands in what has been typed.
  void flush() {
    Form.commitAll(form);
  }

  /// Quiet text that wraps.
  static JTextArea note(String text) {
    JTextArea note = Widgets.text(text);
    note.setFocusable(false);
    return Parts.quiet(note);
  }
}
