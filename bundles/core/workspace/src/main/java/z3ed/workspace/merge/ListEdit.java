package z3ed.workspace.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.workspace.value.Alignment;
import z3ed.workspace.value.Values;

/// What one side made of a list. Elements go by their index in the base.
final class ListEdit {
  private final List<?> base;
  private final List<?> edited;
  private final int[] match;
  private final List<List<Integer>> added;

  /// The additions that are an element in a new turn, as an object is that went to another layer.
  private final Map<Integer, Integer> reordered = new HashMap<>();

  private final Set<Integer> forgotten = new HashSet<>();

  ListEdit(List<?> base, List<?> edited, boolean fixedLength) {
    this.base = base;
    this.edited = edited;
    match = Alignment.of(base, edited, fixedLength);
    added = Alignment.additions(match, edited.size());
    for (int i = 0; i < base.size(); i++) {
      if (match[i] == Alignment.GONE) {
        findAmongAdditions(i, base.get(i));
      }
    }
  }

  private void findAmongAdditions(int i, Object element) {
    added.stream()
        .flatMap(List::stream)
        .filter(j -> Values.alike(element, edited.get(j)) && !reordered.containsValue(j))
        .findFirst()
        .ifPresent(j -> reordered.put(i, j));
  }

  /// The groups of elements of which it is not known which became which: of two like sprites, one
  /// is gone and one has moved, or one has moved and another has come.
  List<List<Integer>> doubts() {
    var doubts = new ArrayList<List<Integer>>();
    int first = 0;
    for (int end = 0; end <= base.size(); end++) {
      // Nothing is taken to have passed an element that is as it was.
      if (end == base.size() || base.get(end).equals(inPlaceOf(end))) {
        doubts.addAll(doubtsWithin(first, end));
        first = end + 1;
      }
    }
    return doubts;
  }

  private List<List<Integer>> doubtsWithin(int first, int end) {
    var come = new ArrayList<Object>();
    var gone = new ArrayList<Object>();
    for (int i = first; i <= end; i++) {
      come.addAll(addedBefore(i));
      if (i < end && !isEdited(i)) {
        gone.add(base.get(i));
        Stream.ofNullable(inPlaceOf(i)).forEach(come::add);
      }
    }
    var doubts = new ArrayList<List<Integer>>();
    for (int i : IntStream.range(first, end).filter(this::isEdited).toArray()) {
      Object was = base.get(i);
      Object now = edited.get(match[i]);
      if (gone.stream().anyMatch(other -> Values.alike(other, now))
          || come.stream().anyMatch(other -> Values.alike(was, other))) {
        doubts.add(
            IntStream.range(first, end)
                .filter(j -> Values.alike(base.get(j), now))
                .boxed()
                .toList());
      }
    }
    return doubts;
  }

  /// Whether what is in the place of element `i` is plausibly that element.
  private boolean isEdited(int i) {
    return match[i] != Alignment.GONE && Values.alike(base.get(i), edited.get(match[i]));
  }

  /// What became of those of the elements in `group` that are still there.
  List<Object> fatesOf(List<Integer> group) {
    return group.stream().flatMap(i -> Stream.ofNullable(fateOf(i))).toList();
  }

  /// Whether the elements in `group` are as they were.
  boolean keeps(List<Integer> group) {
    return group.stream().allMatch(i -> base.get(i).equals(fateOf(i)));
  }

  @Nullable Object inPlaceOf(int i) {
    return match[i] == Alignment.GONE ? null : edited.get(match[i]);
  }

  /// What became of element `i`, wherever in the list that is now.
  @Nullable Object fateOf(int i) {
    Integer j = reordered.get(i);
    return j == null ? inPlaceOf(i) : edited.get(j);
  }

  /// Leaves element `i` out of the additions, if it is among them.
  void forget(int i) {
    if (reordered.containsKey(i)) {
      forgotten.add(reordered.get(i));
    }
  }

  /// `i` may be the base's size, for those at the end.
  List<?> addedBefore(int i) {
    return added.get(i).stream().filter(j -> !forgotten.contains(j)).map(edited::get).toList();
  }
}
