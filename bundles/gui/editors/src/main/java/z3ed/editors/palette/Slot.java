package z3ed.editors.palette;

import z3ed.api.rom.Key;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;

/// The place of one colour.
record Slot(PaletteGroup group, int id, int index) {
  Key<Palette> key() {
    return group.key(id);
  }

  int row() {
    return index / group.columns();
  }

  /// Its neighbour, or itself at an edge. The palettes of a group lie one under another.
  Slot moved(int across, int down) {
    int column = Math.clamp(index % group.columns() + across, 0, group.columns() - 1);
    int row =
        Math.clamp(id * group.rows() + row() + down, 0, group.keys().size() * group.rows() - 1);
    return new Slot(group, row / group.rows(), row % group.rows() * group.columns() + column);
  }

  @Override
  public String toString() {
    return "%s %d, colour %d".formatted(group, id, index);
  }
}
