package z3ed.workspace.merge;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import z3ed.api.picture.Box;
import z3ed.api.rom.Grid;
import z3ed.api.workspace.Change;
import z3ed.workspace.value.Alignment;
import z3ed.workspace.value.Field;
import z3ed.workspace.value.Values;

/// Lists what differs between two values of one entry: grids by cell, records by field, lists by
/// element.
final class ValueDiff {
  static final int MOST_PIXELS_LISTED = 8;

  private final Wording<?> wording;
  private final List<Change> changes;

  ValueDiff(Wording<?> wording, List<Change> changes) {
    this.wording = wording;
    this.changes = changes;
  }

  void compare(Spot spot, @Nullable Object before, @Nullable Object after) {
    if (Objects.equals(before, after)) {
      return;
    }
    if (before instanceof Grid a && after instanceof Grid b && a.sameShape(b)) {
      List<Box> cells = Box.differingCells(a, b, 1);
      if (spot.pixels() && cells.size() > MOST_PIXELS_LISTED) {
        changes.add(wording.redrawn(spot, a, b, cells));
        return;
      }
      for (Box cell : cells) {
        changes.add(
            wording.change(
                spot.cell(cell.x(), cell.y()),
                a.get(cell.x(), cell.y()),
                b.get(cell.x(), cell.y())));
      }
    } else if (before instanceof List<?> a && after instanceof List<?> b) {
      lists(spot, a, b);
    } else if (before != null && after != null && Values.areRecords(before, after)) {
      for (Field field : Values.fields(before)) {
        compare(spot.field(field, after), field.get(before), field.get(after));
      }
    } else {
      changes.add(wording.change(spot, before, after));
    }
  }

  private void lists(Spot spot, List<?> before, List<?> after) {
    int[] match = Alignment.of(before, after, spot.fixedLength());
    List<List<Integer>> added = Alignment.additions(match, after.size());
    for (int i = 0; i <= before.size(); i++) {
      added.get(i).forEach(j -> compare(spot.element(j), null, after.get(j)));
      if (i < before.size()) {
        Object now = match[i] == Alignment.GONE ? null : after.get(match[i]);
        int first = changes.size();
        compare(spot.element(i), before.get(i), now);
        Object was = before.get(i);
        changes.subList(first, changes.size()).replaceAll(change -> wording.of(was, now, change));
      }
    }
  }
}
