package z3ed.workspace.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/// Works out which elements of an edited list are which of the original's.
///
/// Equal elements pair first. Between those, the rest pair by likeness as far as they go: taking an
/// edit for a removal and an addition would let two edits of one element both survive a merge.
public final class Alignment {
  public static final int GONE = -1;

  private Alignment() {}

  /// For each element of `base`, its index in `edited` or [#GONE]. The indexes rise.
  public static int[] of(List<?> base, List<?> edited, boolean fixedLength) {
    if (fixedLength) {
      return IntStream.range(0, base.size()).map(i -> i < edited.size() ? i : GONE).toArray();
    }
    // Most edits touch one place of a long list, and the search is quadratic. Equal ends pair in
    // any case; at the far end, only those with no twin that could pair first.
    int head = 0;
    int shorter = Math.min(base.size(), edited.size());
    while (head < shorter && base.get(head).equals(edited.get(head))) {
      head++;
    }
    int end = base.size();
    int shift = edited.size() - base.size();
    while (Math.min(end, end + shift) > head
        && base.indexOf(edited.get(end + shift - 1)) == end - 1
        && edited.indexOf(base.get(end - 1)) == end + shift - 1) {
      end--;
    }
    int[] middle = search(base.subList(head, end), edited.subList(head, end + shift));
    var match = new int[base.size()];
    for (int i = 0; i < match.length; i++) {
      if (i < head || i >= end) {
        match[i] = i < head ? i : i + shift;
      } else {
        match[i] = middle[i - head] == GONE ? GONE : head + middle[i - head];
      }
    }
    return match;
  }

  private static int[] search(List<?> base, List<?> edited) {
    List<List<?>> was = base.stream().map(Alignment::parts).toList();
    List<List<?>> now = edited.stream().map(Alignment::parts).toList();
    // best[i][j] is the best score for the elements from i and from j on.
    var best = new long[base.size() + 1][edited.size() + 1];
    for (int i = base.size() - 1; i >= 0; i--) {
      for (int j = edited.size() - 1; j >= 0; j--) {
        long paired = likeness(was.get(i), now.get(j)) + best[i + 1][j + 1];
        best[i][j] = Math.max(paired, Math.max(best[i + 1][j], best[i][j + 1]));
      }
    }
    var match = new int[base.size()];
    Arrays.fill(match, GONE);
    for (int i = 0, j = 0; i < base.size() && j < edited.size(); ) {
      if (best[i][j] == likeness(was.get(i), now.get(j)) + best[i + 1][j + 1]) {
        match[i++] = j++;
      } else if (best[i][j] == best[i + 1][j]) {
        i++;
      } else {
        j++;
      }
    }
    return match;
  }

  /// A record's fields, or anything else as one.
  private static List<?> parts(Object element) {
    return Values.isRecord(element)
        ? Values.fields(element).stream().map(field -> field.get(element)).toList()
        : List.of(element);
  }

  private static long likeness(List<?> a, List<?> b) {
    int same = 0;
    for (int i = 0; i < a.size() && a.size() == b.size(); i++) {
      same += Objects.equals(a.get(i), b.get(i)) ? 1 : 0;
    }
    return same == a.size() ? 1L << 32 : 1 + same;
  }

  /// The indexes of the edited list's new elements, by the base element that they stand before. The
  /// last group stands after them all.
  public static List<List<Integer>> additions(int[] match, int editedSize) {
    var groups = new ArrayList<List<Integer>>();
    int next = 0;
    for (int i = 0; i <= match.length; i++) {
      int upTo = i == match.length ? editedSize : match[i];
      groups.add(IntStream.range(next, upTo).boxed().toList());
      next = Math.max(next, upTo + 1);
    }
    return groups;
  }
}
