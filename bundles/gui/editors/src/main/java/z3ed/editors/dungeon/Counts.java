package z3ed.editors.dungeon;

import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JToolBar;
import z3ed.dungeon.Slots;
import z3ed.workbench.api.Lines;
import z3ed.workbench.api.Widgets;

/// How much of each of the game's limits the room uses, as `label:Sprites` and so on.
final class Counts {
  private final JToolBar bar = Widgets.toolbar("Counts");
  private List<Slots> shown = List.of();

  Counts(Stage stage) {
    bar.setBorder(Lines.above().padded(3, 5, 3, 5));
    stage.onChange(() -> show(stage.contents().map(Contents::slots).orElse(List.of())));
  }

  JComponent component() {
    return bar;
  }

  private void show(List<Slots> all) {
    if (all.equals(shown)) {
      return;
    }
    shown = all;
    bar.removeAll();
    for (Slots slots : all) {
      JLabel count =
          Widgets.hint("%s %d/%d".formatted(slots.things(), slots.used(), slots.limit()));
      if (slots.used() >= slots.limit()) {
        count.putClientProperty(
            "FlatLaf.style",
            "font: bold; foreground: $Actions."
                + (slots.used() > slots.limit() ? "Red" : "Yellow"));
      }
      count.setBorder(BorderFactory.createEmptyBorder(2, 5, 2, 5));
      bar.add(Widgets.named("label:" + slots.things(), count));
    }
    bar.revalidate();
    bar.repaint();
  }
}
