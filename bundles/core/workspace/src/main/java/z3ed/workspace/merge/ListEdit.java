package z3ed.workspace.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// What one side made of a list. Elements go by their index in the base.
final class ListEdit {
  private final List<?> edited;
  private final int[] match;
  private final List<List<Integer>> added;

  /// The additions that are an element in a new turn, as an object is that went to another layer.
  private final Map<Integer, Integer> reordered = new HashMap<>();

  private final Set<Integer> forgotten = new HashSet<>();

  ListEdit(List<?> base, List<?> edited, boolean fixedLength) {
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
