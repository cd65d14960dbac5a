package z3ed.api.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.store.Recipe.FromSource;
import z3ed.api.store.Recipe.FromTarget;
import z3ed.api.store.Recipe.Literal;
import z3ed.api.store.Recipe.Piece;
import z3ed.api.store.Recipe.Same;

/// Finds the pieces of a [Recipe], each time taking the copy that saves most in BPS's encoding.
///
/// Positions count through the source and then on through the target, as if they were one file.
final class CopyFinder {
  private static final VarHandle EIGHT =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /// A shorter copy gives way to a better one that starts a byte later.
  private static final int WORTH_WAITING = 8;

  /// A copy of this length is taken with no look for a better one.
  private static final int LONG_ENOUGH = 256;

  /// So much of the end of a copy is indexed. The rest can be found where it came from.
  private static final int TAIL = 64;

  private static final int MOST_TRIES = 6;

  /// In data that matches nothing, the search strides up to this far. What it steps into is found
  /// whole, since a copy grows backwards too.
  private static final int LONGEST_STRIDE = 7;

  private final Bytes target;
  private final byte[] data;
  private final int start;
  private final int end;
  private final List<Piece> pieces = new ArrayList<>();
  private final Index shortKeys;

  /// In maps and other data of few values, a short key is found in too many places to try.
  private final Index longKeys;

  /// The pieces reach up to here. What lies between here and the search will be a literal.
  private int done;

  private final Cursor inSource = new Cursor();
  private final Cursor inTarget = new Cursor();
  private @Nullable Copy best;

  private record Copy(int from, int to, int length, int saving) {}

  /// Where the last copy from one file ended, in that file and in the target.
  private static final class Cursor {
    int from;
    int to;
  }

  CopyFinder(Bytes source, Bytes target) {
    this.target = target;
    start = source.size();
    end = start + target.size();
    // Keys are read a word at a time, also near the end.
    data = new byte[end + 2 * Long.BYTES];
    source.copyTo(data, 0);
    target.copyTo(data, start);
    done = start;
    inSource.to = start;
    inTarget.from = start;
    inTarget.to = start;
    shortKeys = new Index(false);
    longKeys = new Index(true);
  }

  List<Piece> pieces() {
    index(0, start);
    int indexed = start;
    for (int at = start; at < end; ) {
      index(indexed, at);
      indexed = at;
      Copy copy = bestAt(at);
      if (copy == null) {
        at += Math.min(LONGEST_STRIDE, 1 + (at - done) / 128 * 2);
        continue;
      }
      while (copy.length < WORTH_WAITING && at + 1 < end) {
        index(at, at + 1);
        indexed = at + 1;
        Copy later = bestAt(at + 1);
        if (later == null || later.saving <= copy.saving) {
          break;
        }
        copy = later;
        at++;
      }
      take(copy);
      at = done;
      indexed = Math.max(Math.min(indexed, at), at - TAIL);
    }
    addLiteral(end);
    return pieces;
  }

  private @Nullable Copy bestAt(int at) {
    best = null;
    if (at - start < start) {
      consider(at - start, at);
    }
    if (!isSettled()) {
      // After a few changed bytes, moved data usually goes on.
      consider(inSource.from + at - inSource.to, at);
      consider(inTarget.from + at - inTarget.to, at);
      consider(inSource.from, at);
      consider(inTarget.from, at);
      consider(at - 1, at);
      if (!shortKeys.offer(at)) {
        longKeys.offer(at);
      }
    }
    return best;
  }

  private boolean isSettled() {
    return best != null && best.length >= LONG_ENOUGH;
  }

  private void consider(int from, int to) {
    if (from < 0 || from >= to || (short) word(from) != (short) word(to)) {
      return;
    }
    boolean fromSource = from < start;
    int most = Math.min(end - to, fromSource ? start - from : end);
    int length = Math.min(most, Long.numberOfTrailingZeros(word(from) ^ word(to)) / Byte.SIZE);
    if (length == Long.BYTES) {
      length = Arrays.mismatch(data, from, from + most, data, to, to + most);
      length = length < 0 ? most : length;
    }
    for (int first = fromSource ? 0 : start;
        from > first && to > done && data[from - 1] == data[to - 1];
        length++) {
      from--;
      to--;
    }
    int cost = cost(4 * (length - 1));
    if (!isInPlace(from, to)) {
      cost += cost(2 * Math.abs(from - (fromSource ? inSource : inTarget).from));
    }
    // A copy in the midst of a literal also costs the start of the next one.
    int least = best != null ? best.saving : to > done ? 1 : 0;
    if (length - cost > least) {
      best = new Copy(from, to, length, length - cost);
    }
  }

  private boolean isInPlace(int from, int to) {
    return from < start && from == to - start;
  }

  /// The bytes that a number takes, at seven bits each.
  private static int cost(int number) {
    return (38 - Integer.numberOfLeadingZeros(number | 1)) / 7;
  }

  private void take(Copy copy) {
    addLiteral(copy.to);
    done = copy.to + copy.length;
    if (isInPlace(copy.from, copy.to)) {
      pieces.add(new Same(copy.length));
      return;
    }
    boolean fromSource = copy.from < start;
    pieces.add(
        fromSource
            ? new FromSource(copy.from, copy.length)
            : new FromTarget(copy.from - start, copy.length));
    Cursor cursor = fromSource ? inSource : inTarget;
    cursor.from = copy.from + copy.length;
    cursor.to = done;
  }

  private void addLiteral(int upTo) {
    if (upTo > done) {
      pieces.add(new Literal(target.slice(done - start, upTo - done)));
    }
  }

  private long word(int at) {
    return (long) EIGHT.get(data, at);
  }

  private void index(int from, int upTo) {
    shortKeys.add(from, upTo);
    longKeys.add(from, upTo);
  }

  /// Earlier positions by the bytes that stand there, latest first: four bytes at every position,
  /// or sixteen at every fourth.
  private final class Index {
    private final boolean wide;
    private final int spacing;
    private final int bits;

    /// Both hold a position plus one, so that zero is none.
    private final int[] latest;

    private final int[] before;

    Index(boolean wide) {
      this.wide = wide;
      spacing = wide ? 2 : 0;
      before = new int[(end >> spacing) + 1];
      bits = Math.max(8, 30 - Integer.numberOfLeadingZeros(before.length));
      latest = new int[1 << bits];
    }

    private int slot(int at) {
      long key = wide ? word(at) * 0xC2B2AE3D27D4EB4FL + word(at + Long.BYTES) : word(at) << 32;
      return (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - bits));
    }

    void add(int from, int upTo) {
      int step = 1 << spacing;
      for (int at = (from + step - 1) & -step; at < upTo; at += step) {
        // The start of a run stands for all of it.
        if (at < step || word(at) != word(at - step)) {
          int slot = slot(at);
          before[at >> spacing] = latest[slot];
          latest[slot] = at + 1;
        }
      }
    }

    /// Considers the latest places with the key at `to`. Returns whether those were all.
    boolean offer(int to) {
      int next = latest[slot(to)];
      for (int tries = 0; next > 0 && tries < MOST_TRIES && !isSettled(); tries++) {
        consider(next - 1, to);
        next = before[(next - 1) >> spacing];
      }
      return next == 0;
    }
  }
}
