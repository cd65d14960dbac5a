package z3ed.workspace.merge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.picture.Box;
import z3ed.api.rom.Grid;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.Transaction.Side;
import z3ed.api.workspace.Conflict;
import z3ed.workspace.value.Field;
import z3ed.workspace.value.Values;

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

  /// A whole entry. If what the game pairs up in it would come out otherwise than either side
  /// meant, it clashes as a whole.
  static <V extends Record> @Nullable Object entry(
      Wording<V> wording,
      Side winner,
      List<Conflict> conflicts,
      @Nullable V base,
      @Nullable V ours,
      @Nullable V theirs) {
    var clashes = new ArrayList<Conflict>();
    Object merged = new ValueMerge(wording, winner, clashes).merge(Spot.ENTRY, base, ours, theirs);
    if (base != null
        && ours != null
        && theirs != null
        && merged != null
        && !base.equals(ours)
        && !base.equals(theirs)) {
      RomCodec<V> codec = wording.codec();
      List<Object> meant =
          new ValueMerge(wording, winner, new ArrayList<>())
              .lists(Spot.ENTRY, codec.pairs(base), codec.pairs(ours), codec.pairs(theirs));
      var astray = new ArrayList<Object>(codec.pairs(codec.type().cast(merged)));
      meant.forEach(astray::remove);
      if (!astray.isEmpty()) {
        conflicts.add(wording.mispaired(base, ours, theirs, astray.getFirst()));
        return winner == Side.OURS ? ours : theirs;
      }
    }
    conflicts.addAll(clashes);
    return merged;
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
      return records(spot, base, ours, theirs);
    }
    return clash(spot, base, ours, theirs);
  }

  private @Nullable Object clash(
      Spot spot, @Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
    conflicts.add(wording.conflict(spot, base, ours, theirs));
    return winner == Side.OURS ? ours : theirs;
  }

  private @Nullable Object records(Spot spot, Object base, Object ours, Object theirs) {
    boolean movedApart =
        Values.moved(base, ours) && Values.moved(base, theirs) && Values.moved(ours, theirs);
    Object placed = movedApart ? clash(spot, base, ours, theirs) : null;
    var merged = new ArrayList<@Nullable Object>();
    for (Field f : Values.fields(base)) {
      merged.add(
          placed != null && f.location()
              ? f.get(placed)
              : merge(spot.field(f, base), f.get(base), f.get(ours), f.get(theirs)));
    }
    try {
      return Values.make(base.getClass(), merged);
    } catch (UserError _) {
      // Each side's fields are fine, but not together: the record clashes as a whole.
      return placed != null ? placed : clash(spot, base, ours, theirs);
    }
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
    var we = new ListEdit(base, ours, spot.fixedLength());
    var they = new ListEdit(base, theirs, spot.fixedLength());
    Set<Integer> confused = spot.fixedLength() ? Set.of() : confused(spot, base, we, they);
    var kept = new ArrayList<@Nullable Object>();
    for (int i = 0; i < base.size(); i++) {
      kept.add(
          confused.contains(i)
              ? winners(i, we, they)
              : element(spot.element(i), base.get(i), i, we, they));
    }

    var unmatched = new ArrayList<Object>();
    for (int i = 0; i <= base.size(); i++) {
      unmatched.addAll(we.addedBefore(i));
    }
    var merged = new ArrayList<Object>();
    for (int i = 0; i <= base.size(); i++) {
      merged.addAll(we.addedBefore(i));
      for (Object added : they.addedBefore(i)) {
        if (!unmatched.remove(added)) {
          merged.add(added);
        }
      }
      if (i < base.size() && kept.get(i) != null) {
        merged.add(kept.get(i));
      }
    }
    return List.copyOf(merged);
  }

  /// The elements that clash because both sides changed them, and one side's cannot be told apart.
  private Set<Integer> confused(Spot spot, List<?> base, ListEdit we, ListEdit they) {
    var confused = new HashSet<Integer>();
    for (ListEdit side : List.of(we, they)) {
      for (List<Integer> group : side.doubts()) {
        if (!we.keeps(group)
            && !they.keeps(group)
            && !we.fatesOf(group).equals(they.fatesOf(group))
            && confused.addAll(group)) {
          conflicts.add(
              wording.confused(
                  spot.element(group.getFirst()),
                  group.stream().map(base::get).toList(),
                  we.fatesOf(group),
                  they.fatesOf(group)));
        }
      }
    }
    return confused;
  }

  /// What stays in the place of `was`, the base's element `i`.
  private @Nullable Object element(Spot spot, Object was, int i, ListEdit we, ListEdit they) {
    Object ours = we.inPlaceOf(i);
    Object theirs = they.inPlaceOf(i);
    if (spot.fixedLength() || was.equals(ours) || was.equals(theirs)) {
      return merge(spot, was, ours, theirs);
    }
    Object ourFate = we.fateOf(i);
    Object theirFate = they.fateOf(i);
    if (Objects.equals(ourFate, theirFate)) {
      return Objects.equals(ours, theirs) ? ours : null;
    } else if (ours != null
        && theirs != null
        && Values.alike(was, ours)
        && Values.alike(was, theirs)) {
      return merge(spot, was, ours, theirs);
    }
    // One side took it out, or put what may be another thing in its place.
    var _ = clash(spot, was, ourFate, theirFate);
    return winners(i, we, they);
  }

  private @Nullable Object winners(int i, ListEdit we, ListEdit they) {
    (winner == Side.OURS ? they : we).forget(i);
    return (winner == Side.OURS ? we : they).inPlaceOf(i);
  }
}
