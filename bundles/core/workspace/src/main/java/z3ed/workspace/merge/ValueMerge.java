package z3ed.workspace.merge;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.picture.Box;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Transaction.Side;
import z3ed.api.workspace.Conflict;

/// Merges three values of one entry. Null stands for an entry or element that is not there.
final class ValueMerge {
  private final Wording<?> wording;
  private final Side winner;
  private final List<Conflict> conflicts;

  /// Each clash is added to `conflicts`, and goes to `winner`.
  ValueMerge(Wording<?> wording, Side winner, List<Conflict> conflicts) {
    this.wording = wording;
    this.winner = winner;
    this.conflicts = conflicts;
  }

  @Nullable Object merge(
      Spot spot, @Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
    if (Objects.equals(base, theirs) || Objects.equals(ours, theirs)) {
      return ours;
    }
    if (Objects.equals(base, ours)) {
      return theirs;
    }
    if (base instanceof Grid b
        && ours instanceof Grid o
        && theirs instanceof Grid t
        && b.sameShape(o)
        && b.sameShape(t)) {
      return grids(spot, b, o, t);
    }
    if (base instanceof List<?> b && ours instanceof List<?> o && theirs instanceof List<?> t) {
      return lists(spot, b, o, t);
    }
    if (base != null && ours != null && theirs != null && Values.areRecords(base, ours, theirs)) {
      var merged = new ArrayList<@Nullable Object>();
      for (RecordComponent f : Values.fields(base)) {
        merged.add(
            merge(
                spot.field(f, base),
                Values.get(base, f),
                Values.get(ours, f),
                Values.get(theirs, f)));
      }
      try {
        return Values.make(base.getClass(), merged);
      } catch (UserError _) {
        // Each side's fields are fine, but not together: the record clashes as a whole.
      }
    }
    conflicts.add(wording.conflict(spot, base, ours, theirs));
    return winner == Side.OURS ? ours : theirs;
  }

  private Grid grids(Spot spot, Grid base, Grid ours, Grid theirs) {
    var clashes = new ArrayList<Box>();
    Grid merged =
        Grid.of(
            base.width(),
            base.height(),
            (x, y) -> {
              int was = base.get(x, y);
              int our = ours.get(x, y);
              int their = theirs.get(x, y);
              if (their == was || their == our) {
                return our;
              } else if (our != was) {
                clashes.add(new Box(x, y, 1, 1));
              }
              return our == was || winner == Side.THEIRS ? their : our;
            });
    if (spot.pixels() && clashes.size() > ValueDiff.MOST_PIXELS_LISTED) {
      conflicts.add(wording.redrawnTwice(spot, base, ours, theirs, clashes));
    } else {
      clashes.forEach(at ->
          conflicts.add(
              wording.conflict(
                  spot.cell(at.x(), at.y()),
                  base.get(at.x(), at.y()),
                  ours.get(at.x(), at.y()),
                  theirs.get(at.x(), at.y()))));
    }
    return merged;
  }

  private List<Object> lists(Spot spot, List<?> base, List<?> ours, List<?> theirs) {
    int[] inOurs = Alignment.of(base, ours, spot.fixedLength());
    int[] inTheirs = Alignment.of(base, theirs, spot.fixedLength());
    List<List<Integer>> weAdded = Alignment.additions(inOurs, ours.size());
    List<List<Integer>> theyAdded = Alignment.additions(inTheirs, theirs.size());
    var unmatched = new ArrayList<Object>();
    weAdded.forEach(group -> group.forEach(j -> unmatched.add(ours.get(j))));

    var merged = new ArrayList<Object>();
    for (int i = 0; i <= base.size(); i++) {
      weAdded.get(i).forEach(j -> merged.add(ours.get(j)));
      for (int j : theyAdded.get(i)) {
        if (!unmatched.remove(theirs.get(j))) {
          merged.add(theirs.get(j));
        }
      }
      if (i < base.size()) {
        Object element =
            merge(spot.element(i), base.get(i), at(ours, inOurs[i]), at(theirs, inTheirs[i]));
        if (element != null) {
          merged.add(element);
        }
      }
    }
    return List.copyOf(merged);
  }

  private static @Nullable Object at(List<?> list, int index) {
    return index == Alignment.GONE ? null : list.get(index);
  }
}
