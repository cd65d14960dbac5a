package z3ed.editors.dungeon;

import java.awt.FlowLayout;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import z3ed.dungeon.Slots;
import z3ed.workbench.api.Lines;
import z3ed.workbench.api.Widgets;

/// How much of each of the game's limits the room uses, as `label:Sprites` and so on.
@SuppressWarnings("serial") // Nothing serialises a widget.
final class Counts extends JPanel {
  private List<Slots> shown = List.of();

  Counts(Stage stage) {
    super(new FlowLayout(FlowLayout.LEADING, 10, 5));
    setBorder(Lines.above());
    stage.onChange(() -> show(stage.contents().map(Contents::slots).orElse(List.of())));
  }

  private void show(List<Slots> all) {
    if (all.equals(shown)) {
      return;
    }
    shown = all;
    removeAll();
    for (Slots slots : all) {
      JLabel count =
          Widgets.hint("%s %d/%d".formatted(slots.things(), slots.used(), slots.limit()));
      if (slots.used() >= slots.limit()) {
        count.putClientProperty(
            "FlatLaf.style",
            "font: bold; foreground: $Actions."
                + (slots.used() > slots.limit() ? "Red" : "Yellow"));
      }
      add(Widgets.named("label:" + slots.things(), count));
    }
    revalidate();
    repaint();
  }
}
