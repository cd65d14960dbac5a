package z3ed.editors.graphics;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import z3ed.graphics.file.Colors;
import z3ed.graphics.picture.Drawing;
import z3ed.graphics.picture.PaletteRow;
import z3ed.palette.PaletteGroup;
import z3ed.workbench.api.Widgets;

/// Which of the ROM's colours a sheet is shown in. Each sheet keeps the choice made for it.
final class PaletteChoice {
  private static final String USUAL = "Default";

  private final JComboBox<String> palettes = Widgets.named("combo:Palette", new JComboBox<>());
  private final JComboBox<Run> runs = Widgets.named("combo:Colors", new JComboBox<>());
  private final Map<Drawing, String> chosen = new HashMap<>();
  private Drawing drawing = new Drawing.OfLink();
  private boolean showing;

  /// The colours of a palette that the values from 1 on take.
  private record Run(int first, int values) {
    @Override
    public String toString() {
      return "%d to %d".formatted(first, first + values - 2);
    }
  }

  PaletteChoice(Runnable changed) {
    palettes.setMaximumRowCount(24);
    palettes.setPrototypeDisplayValue("dungeon_map_sprites:0");
    runs.setPrototypeDisplayValue(new Run(100, 8));
    palettes.setToolTipText("A sheet has no colours of its own, so this changes only the view");
    for (JComboBox<?> combo : List.of(palettes, runs)) {
      combo.setMaximumSize(combo.getPreferredSize());
      combo.addActionListener(_ -> {
        if (!showing) {
          remember();
          changed.run();
        }
      });
    }
  }

  void addTo(JComponent bar) {
    bar.add(Widgets.hint("  Palette  "));
    bar.add(palettes);
    bar.add(Widgets.hint("  Colours  "));
    bar.add(runs);
  }

  /// As `--palette` takes it.
  @Nullable String of(Drawing which) {
    return chosen.get(which);
  }

  void show(Drawing next) {
    drawing = next;
    String[] parts = chosen.getOrDefault(next, USUAL).split(":(?=\\d+$)", 2);
    showing = true;
    palettes.removeAllItems();
    List.of(USUAL, Colors.GRAY).forEach(palettes::addItem);
    for (PaletteGroup group : PaletteGroup.values()) {
      if (!PaletteRow.starts(group, next.values()).isEmpty()) {
        group.keys().forEach(key -> palettes.addItem(group + ":" + key.id()));
      }
    }
    palettes.setSelectedItem(parts[0]);
    offerRuns(parts.length == 2 ? new Run(Integer.parseInt(parts[1]), next.values()) : null);
  }

  /// Keeps to `wanted` if the palette has it.
  private void offerRuns(@Nullable Object wanted) {
    showing = true;
    runs.removeAllItems();
    if (palette().contains(":")) {
      PaletteRow.starts(PaletteGroup.parse(palette().split(":", 2)[0]), drawing.values())
          .forEach(first -> runs.addItem(new Run(first, drawing.values())));
    }
    if (wanted != null) {
      runs.setSelectedItem(wanted);
    }
    runs.setEnabled(runs.getItemCount() > 1);
    showing = false;
  }

  private String palette() {
    return palettes.getItemAt(palettes.getSelectedIndex());
  }

  private void remember() {
    offerRuns(runs.getSelectedItem());
    if (palette().equals(USUAL)) {
      chosen.remove(drawing);
    } else {
      chosen.put(
          drawing,
          palette() + (runs.getSelectedItem() instanceof Run run ? ":" + run.first() : ""));
    }
  }
}
