package z3ed.api;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// An immutable set of file offsets, seen as its longest unbroken runs in order.
public final class Ranges {
  public static final Ranges NONE = new Ranges(new int[0]);

  /// Start, end, start, end…, strictly rising.
  private final int[] edges;

  private Ranges(int[] edges) {
    this.edges = edges;
  }

  public static Ranges of(Range... ranges) {
    return of(List.of(ranges));
  }

  /// The ranges may overlap and come in any order.
  public static Ranges of(Collection<Range> ranges) {
    var sorted = new ArrayList<>(ranges);
    sorted.sort(Comparator.comparingInt(Range::start));
    var edges = new int[2 * sorted.size()];
    int count = 0;
    for (Range range : sorted) {
      if (count > 0 && range.start() <= edges[count - 1]) {
        edges[count - 1] = Math.max(edges[count - 1], range.end());
      } else if (range.size() > 0) {
        edges[count++] = range.start();
        edges[count++] = range.end();
      }
    }
    return new Ranges(Arrays.copyOf(edges, count));
  }

  public Ranges plus(Ranges other) {
    return combine(other, true, true, true);
  }

  public Ranges plus(Range range) {
    return plus(of(range));
  }

  public Ranges minus(Ranges other) {
    return combine(other, true, false, false);
  }

  public Ranges minus(Range range) {
    return minus(of(range));
  }

  public Ranges intersect(Ranges other) {
    return combine(other, false, false, true);
  }

  public Ranges intersect(Range range) {
    return intersect(of(range));
  }

  /// Sweeps both sets, keeping what lies only in this, only in `other`, or in both.
  private Ranges combine(Ranges other, boolean onlyThis, boolean onlyOther, boolean both) {
    var out = new int[edges.length + other.edges.length];
    int count = 0;
    for (int i = 0, j = 0; i < edges.length || j < other.edges.length; ) {
      int a = i < edges.length ? edges[i] : Integer.MAX_VALUE;
      int b = j < other.edges.length ? other.edges[j] : Integer.MAX_VALUE;
      i += a <= b ? 1 : 0;
      j += b <= a ? 1 : 0;
      boolean inOther = j % 2 == 1;
      boolean keep = i % 2 == 1 ? (inOther ? both : onlyThis) : (inOther && onlyOther);
      if (keep != (count % 2 == 1)) {
        out[count++] = Math.min(a, b);
      }
    }
    return new Ranges(Arrays.copyOf(out, count));
  }

  /// What lies between the runs.
  public Ranges gaps() {
    return isEmpty() ? NONE : new Ranges(Arrays.copyOfRange(edges, 1, edges.length - 1));
  }

  /// The runs that pass `test`.
  public Ranges filter(Predicate<Range> test) {
    return of(runs().stream().filter(test).toList());
  }

  public boolean contains(Range range) {
    int next = edgesUpTo(range.start());
    return next % 2 == 1 && range.end() <= edges[next];
  }

  public boolean overlaps(Range range) {
    int next = edgesUpTo(range.start());
    return next < edges.length && (next % 2 == 1 || edges[next] < range.end());
  }

  public boolean overlaps(Ranges other) {
    if (other.edges.length > edges.length) {
      return other.overlaps(this);
    }
    for (int i = 0; i < other.edges.length; i += 2) {
      if (overlaps(new Range(other.edges[i], other.edges[i + 1]))) {
        return true;
      }
    }
    return false;
  }

  private int edgesUpTo(int offset) {
    return Math.abs(Arrays.binarySearch(edges, offset) + 1);
  }

  public boolean isEmpty() {
    return edges.length == 0;
  }

  /// The number of bytes.
  public int size() {
    int size = 0;
    for (int i = 0; i < edges.length; i += 2) {
      size += edges[i + 1] - edges[i];
    }
    return size;
  }

  public List<Range> runs() {
    var runs = new ArrayList<Range>(edges.length / 2);
    for (int i = 0; i < edges.length; i += 2) {
      runs.add(new Range(edges[i], edges[i + 1]));
    }
    return Collections.unmodifiableList(runs);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ranges that && Arrays.equals(edges, that.edges);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(edges);
  }

  @Override
  public String toString() {
    return runs().stream().map(Range::toString).collect(joining(", "));
  }
}
