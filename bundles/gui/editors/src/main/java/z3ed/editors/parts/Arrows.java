package z3ed.editors.parts;

import java.util.function.BiConsumer;
import javax.swing.JComponent;
import z3ed.workbench.api.Widgets;

/// The four arrow keys.
public final class Arrows {
  private Arrows() {}

  /// `step` hears how far each goes to the right and down. `held` is a key such as `shift`, or "".
  public static void bind(JComponent widget, String held, BiConsumer<Integer, Integer> step) {
    Widgets.shortcut(widget, held + " LEFT", () -> step.accept(-1, 0));
    Widgets.shortcut(widget, held + " RIGHT", () -> step.accept(1, 0));
    Widgets.shortcut(widget, held + " UP", () -> step.accept(0, -1));
    Widgets.shortcut(widget, held + " DOWN", () -> step.accept(0, 1));
  }
}
