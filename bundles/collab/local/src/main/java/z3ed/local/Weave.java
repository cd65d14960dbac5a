package z3ed.local;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/// Puts notes in one order, which depends only on which of them are here. A note waits until all
/// that its author had seen have come, and follows those.
///
/// Where people wrote without seeing each other, the longer run goes first and stays whole. So one
/// who comes back from a week offline is added at the end, and does not undo that week.
final class Weave {
  private static final Comparator<Knot> LONGEST_FIRST =
      Comparator.comparingInt((Knot knot) -> -knot.depth()).thenComparing(k -> k.note().hash());

  private final String root;
  private final Map<String, Knot> placed = new HashMap<>();
  private final Set<String> tips = new HashSet<>();

  /// By the hash of a note that they lack.
  private final Map<String, List<Note>> waiting = new HashMap<>();

  private record Knot(Note note, int depth) {}

  private record Visit(Knot knot, Iterator<Knot> earlier) {}

  Weave(String root) {
    this.root = root;
    tips.add(root);
  }

  void add(Note arrived) {
    var ready = new ArrayDeque<>(List.of(arrived));
    for (Note note; (note = ready.poll()) != null; ) {
      Optional<String> lacking =
          note.after().stream().filter(h -> !h.equals(root) && !placed.containsKey(h)).findFirst();
      if (lacking.isPresent()) {
        waiting.computeIfAbsent(lacking.get(), _ -> new ArrayList<>()).add(note);
      } else if (placed.putIfAbsent(note.hash(), new Knot(note, depth(note.after()))) == null) {
        note.after().forEach(tips::remove);
        tips.add(note.hash());
        ready.addAll(requireNonNullElse(waiting.remove(note.hash()), List.of()));
      }
    }
  }

  /// The notes that no other follows.
  List<String> tips() {
    return tips.stream().sorted().toList();
  }

  /// The length of the longest run up to a note that comes `after` these.
  int depth(Collection<String> after) {
    return 1 + knots(after).mapToInt(Knot::depth).max().orElse(0);
  }

  int size() {
    return placed.size();
  }

  int waiting() {
    return waiting.values().stream().mapToInt(List::size).sum();
  }

  List<Note> order() {
    var order = new ArrayList<Note>();
    var seen = new HashSet<String>();
    // A stack of our own, as a run may be thousands long.
    var path = new ArrayDeque<Visit>();
    Iterator<Knot> ends = knots(tips).iterator();
    while (!path.isEmpty() || ends.hasNext()) {
      Iterator<Knot> next = path.isEmpty() ? ends : path.getLast().earlier();
      if (next.hasNext()) {
        Knot knot = next.next();
        if (seen.add(knot.note().hash())) {
          path.add(new Visit(knot, knots(knot.note().after()).iterator()));
        }
      } else {
        order.add(path.removeLast().knot().note());
      }
    }
    return order;
  }

  private Stream<Knot> knots(Collection<String> hashes) {
    return hashes.stream()
        .flatMap(hash -> Stream.ofNullable(placed.get(hash)))
        .sorted(LONGEST_FIRST);
  }
}
