package z3ed.editors.dungeon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// One thing of a room, followed through edits, undo and other programs' writes.
///
/// The game knows a thing only by its rank in a list, and any of those may shift that. So a
/// selection notes its rank in each state of the list that it has been in, and in any other state
/// it is only ever a thing that is exactly as it last was. Where that leaves a doubt, it is
/// nothing.
///
/// Edits ask it again when their turn comes, off the event thread.
final class Selection {
  private static final int REMEMBERED = 256;

  private record Sighting(List<Object> list, int index) {}

  final int room;
  final Kind kind;
  private final SequencedMap<List<Object>, Integer> ranks = new LinkedHashMap<>();
  private @Nullable Sighting last;

  /// It is nothing until it [follows][#follow] an addition.
  Selection(int room, Kind kind) {
    this.room = room;
    this.kind = kind;
  }

  static Selection of(Contents contents, Thing thing) {
    var selection = new Selection(contents.id(), thing.kind());
    selection.note(contents.values(thing.kind()), thing.index());
    return selection;
  }

  synchronized Optional<Thing> in(Contents contents) {
    if (contents.id() != room) {
      return Optional.empty();
    }
    List<Object> list = contents.values(kind);
    int index = ranks.getOrDefault(list, last == null ? -1 : unchanged(last, list));
    note(list, index);
    return index < 0 ? Optional.empty() : Optional.of(contents.things(kind).get(index));
  }

  /// Takes up the thing that an edit of ours has made of `old`, or with none has added.
  synchronized void follow(Contents before, @Nullable Thing old, Contents after) {
    List<Object> was = before.values(kind);
    List<Object> others = old == null ? was : without(was, old.index());
    List<Object> list = after.values(kind);
    if (list.size() != others.size() + 1) {
      last = null;
      return;
    }
    // Of equal neighbours, one that was changed keeps its rank, and one that was added is the last.
    int likely = old == null ? list.size() : old.index();
    note(
        list,
        IntStream.range(0, list.size())
            .filter(i -> without(list, i).equals(others))
            .boxed()
            .min(Comparator.comparingInt(i -> Math.abs(i - likely)))
            // A door may have traded places with another.
            .or(() ->
                IntStream.range(0, list.size())
                    .filter(i -> !others.contains(list.get(i)))
                    .boxed()
                    .findFirst())
            .orElse(-1));
  }

  private synchronized void note(List<Object> list, int index) {
    last = index < 0 ? null : new Sighting(list, index);
    if (last != null) {
      ranks.putLast(list, index);
      if (ranks.size() > REMEMBERED) {
        ranks.pollFirstEntry();
      }
    }
  }

  /// If an equal thing has come or gone, there is no telling which is which.
  private static int unchanged(Sighting seen, List<Object> list) {
    Object value = seen.list.get(seen.index);
    List<Integer> then = indexes(seen.list, value);
    List<Integer> now = indexes(list, value);
    return then.size() == now.size() ? now.get(then.indexOf(seen.index)) : -1;
  }

  private static List<Integer> indexes(List<Object> list, Object value) {
    return IntStream.range(0, list.size()).filter(i -> list.get(i).equals(value)).boxed().toList();
  }

  private static List<Object> without(List<Object> list, int index) {
    var rest = new ArrayList<>(list);
    rest.remove(index);
    return rest;
  }
}
