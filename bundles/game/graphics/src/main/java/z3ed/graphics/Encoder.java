package z3ed.graphics;

import static z3ed.graphics.Compression.COPY;
import static z3ed.graphics.Compression.COUNT_UP;
import static z3ed.graphics.Compression.FILL;
import static z3ed.graphics.Compression.LITERAL;
import static z3ed.graphics.Compression.LONGEST;
import static z3ed.graphics.Compression.LONGEST_SHORT;
import static z3ed.graphics.Compression.PAIR;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import z3ed.api.Bytes;

/// Finds the shortest stream. A command's cost does not depend on those before it, so this is a
/// shortest path, worked from the end of the data backwards.
final class Encoder {
  private static final int[] ARGUMENT_BYTES = {0, 1, 2, 1, 2};

  private final byte[] data;
  private final Compression kind;

  /// Whether a copy may run into its own output.
  private final boolean mayOverlap;

  // For each position: the fewest bytes that encode the rest, and the first command of those.
  private final int[] cost;
  private final int[] command;
  private final int[] length;
  private final int[] source;

  Encoder(byte[] data, Compression kind, boolean mayOverlap) {
    if (data.length > 0x10000) {
      throw new IllegalArgumentException("a copy's source cannot reach past 64 KiB");
    }
    this.data = data;
    this.kind = kind;
    this.mayOverlap = mayOverlap;
    cost = new int[data.length + 1];
    command = new int[data.length];
    length = new int[data.length];
    source = new int[data.length];
  }

  Bytes shortest() {
    int size = data.length;
    var repeats = new Repeats();
    int fill = 0;
    int pair = 0;
    int countUp = 0;
    int shortLiteral = size;
    int longLiteral = size;
    for (int at = size - 1; at >= 0; at--) {
      fill = at + 1 < size && data[at + 1] == data[at] ? fill + 1 : 1;
      countUp = at + 1 < size && data[at + 1] == (byte) (data[at] + 1) ? countUp + 1 : 1;
      pair = at + 2 < size && data[at + 2] == data[at] ? pair + 1 : Math.min(2, size - at);
      shortLiteral = bestLiteralEnd(at, shortLiteral, LONGEST_SHORT);
      longLiteral = bestLiteralEnd(at, longLiteral, LONGEST);
      // Of equally short streams the simpler commands win.
      cost[at] = Integer.MAX_VALUE;
      considerRun(at, FILL, fill);
      considerRun(at, COUNT_UP, countUp);
      considerRun(at, PAIR, pair < 2 ? 0 : pair);
      consider(at, LITERAL, shortLiteral - at);
      consider(at, LITERAL, longLiteral - at);
      considerRun(at, COPY, repeats.longestAt(at));
    }
    return write();
  }

  /// Finds, for each position from the last to the first, the longest repeat of earlier data.
  private final class Repeats {
    /// The nearest earlier position with the same byte, or -1.
    private final int[] previous = new int[data.length];

    // By distance back: how far the data repeats there, and from which position that is known.
    private final int[] match = new int[data.length];
    private final int[] matchedAt = new int[data.length];

    Repeats() {
      var last = new int[256];
      Arrays.fill(last, -1);
      for (int at = 0; at < data.length; at++) {
        previous[at] = last[data[at] & 0xFF];
        last[data[at] & 0xFF] = at;
      }
    }

    int longestAt(int at) {
      int longest = 0;
      for (int from = previous[at]; from >= 0; from = previous[from]) {
        int back = at - from;
        match[back] = matchedAt[back] == at + 1 ? match[back] + 1 : 1;
        matchedAt[back] = at;
        int usable = mayOverlap ? match[back] : Math.min(match[back], back);
        if (usable > longest) {
          longest = usable;
          source[at] = from;
        }
      }
      return longest;
    }
  }

  /// Where a literal of at most `longest` bytes from `at` had best end, given that for `at + 1`.
  private int bestLiteralEnd(int at, int known, int longest) {
    boolean inReach = known <= at + longest;
    int best = inReach ? known : at + longest;
    for (int end = inReach ? at + 1 : best; end > at; end--) {
      best = end + cost[end] < best + cost[best] ? end : best;
    }
    return best;
  }

  /// Less data never costs more, so a run is best taken as far as its header allows.
  private void considerRun(int at, int candidate, int longest) {
    if (longest > 0) {
      consider(at, candidate, Math.min(longest, LONGEST));
      consider(at, candidate, Math.min(longest, LONGEST_SHORT));
    }
  }

  private void consider(int at, int candidate, int bytes) {
    int total =
        (bytes > LONGEST_SHORT ? 2 : 1)
            + (candidate == LITERAL ? bytes : ARGUMENT_BYTES[candidate])
            + cost[at + bytes];
    if (total < cost[at]) {
      cost[at] = total;
      command[at] = candidate;
      length[at] = bytes;
    }
  }

  private Bytes write() {
    var out = new ByteArrayOutputStream(cost[0] + 1);
    for (int at = 0; at < data.length; at += length[at]) {
      int stored = length[at] - 1;
      if (length[at] > LONGEST_SHORT) {
        out.write(0xE0 | (command[at] << 2) | (stored >> 8));
        out.write(stored);
      } else {
        out.write((command[at] << 5) | stored);
      }
      switch (command[at]) {
        case LITERAL -> out.write(data, at, length[at]);
        case COPY -> {
          out.write(source[at] >> (8 * kind.lowByte));
          out.write(source[at] >> (8 - 8 * kind.lowByte));
        }
        default -> out.write(data, at, ARGUMENT_BYTES[command[at]]);
      }
    }
    out.write(Compression.END);
    return Bytes.copyOf(out.toByteArray());
  }
}
