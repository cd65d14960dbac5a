package z3ed.editors.overworld;

import java.util.ArrayList;
import java.util.List;
import javax.swing.JRootPane;
import z3ed.api.rom.Grid;
import z3ed.workbench.api.View;

/// What the Overworld Editor and the Tile16 Editor of one workbench share: the brush, and the
/// current map, in whose graphics tiles are shown.
final class Easel {
  private final List<Listener> listeners = new ArrayList<>();
  private Grid brush = Grid.of(1, 1, (_, _) -> 0);
  private boolean untouched = true;
  private int map;

  private record Listener(Runnable brushPicked, Runnable mapChanged) {}

  private Easel() {}

  /// It lasts as long as a panel that has joined.
  static Easel join(View view, Runnable brushPicked, Runnable mapChanged) {
    JRootPane root = view.root();
    Easel easel =
        root.getClientProperty(Easel.class) instanceof Easel shared ? shared : new Easel();
    root.putClientProperty(Easel.class, easel);
    var listener = new Listener(brushPicked, mapChanged);
    easel.listeners.add(listener);
    view.onClose(() -> {
      easel.listeners.remove(listener);
      if (easel.listeners.isEmpty()) {
        root.putClientProperty(Easel.class, null);
      }
    });
    return easel;
  }

  /// One tile16, or a block of them.
  Grid brush() {
    return brush;
  }

  /// Whether the brush is still the one that it began with.
  boolean isUntouched() {
    return untouched;
  }

  void pick(Grid tiles) {
    untouched = false;
    brush = tiles;
    listeners.forEach(listener -> listener.brushPicked().run());
  }

  void pick(int tile) {
    pick(Grid.of(1, 1, (_, _) -> tile));
  }

  int map() {
    return map;
  }

  void setMap(int current) {
    if (map != current) {
      map = current;
      listeners.forEach(listener -> listener.mapChanged().run());
    }
  }
}
