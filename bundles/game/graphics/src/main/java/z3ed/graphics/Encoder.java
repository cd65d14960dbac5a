package z3ed.graphics;

import static z3ed.graphics.Compression.COPY;
import static z3ed.graphics.Compression.COUNT_UP;
import static z3ed.graphics.Compression.FILL;
import static z3ed.graphics.Compression.LITERAL;
import static z3ed.graphics.Compression.LONGEST;
import static z3ed.graphics.Compression.LONGEST_SHORT;
import static z3ed.graphics.Compression.PAIR;

import java.io.ByteArrayOutputStream;
import z3ed.api.Bytes;

/// Finds the shortest stream. A command's cost does not depend on those before it, so this is a
/// shortest path, worked from the end of the data backwards.
final class Encoder {
  private static final int[] ARGUMENT_BYTES = {0, 1, 2, 1, 2};

  private final byte[] data;
  private final Compression kind;

  // For each position: the fewest bytes that encode the rest, and the first command of those.
  private final int[] cost;
  private final int[] command;
  private final int[] length;
  private final int[] source;

  Encoder(byte[] data, Compression kind) {
    if (data.length > 0x10000) {
      throw new IllegalArgumentException("a copy's source cannot reach past 64 KiB");
    }
    this.data = data;
    this.kind = kind;
    cost = new int[data.length + 1];
    command = new int[data.length];
    length = new int[data.length];
    source = new int[data.length];
  }

  Bytes shortest() {
    int size = data.length;
    // match[d] is how far the data from here on repeats what lies d bytes earlier.
    var match = new int[size + 1];
    int fill = 0;
    int pair = 0;
    int countUp = 0;
    for (int at = size - 1; at >= 0; at--) {
      fill = at + 1 < size && data[at + 1] == data[at] ? fill + 1 : 1;
      countUp = at + 1 < size && data[at + 1] == (byte) (data[at] + 1) ? countUp + 1 : 1;
      pair = at + 2 < size && data[at + 2] == data[at] ? pair + 1 : Math.min(2, size - at);
      int copy = 0;
      for (int back = 1; back <= at; back++) {
        match[back] = data[at - back] == data[at] ? match[back] + 1 : 0;
        if (match[back] > copy) {
          copy = match[back];
          source[at] = at - back;
        }
      }
      // Of equally short streams the simpler commands win, as other editors mishandle some copies.
      cost[at] = Integer.MAX_VALUE;
      consider(at, FILL, fill);
      consider(at, COUNT_UP, countUp);
      consider(at, PAIR, pair < 2 ? 0 : pair);
      consider(at, LITERAL, size - at);
      consider(at, COPY, copy);
    }
    return write();
  }

  private void consider(int at, int candidate, int longest) {
    for (int n = Math.min(longest, LONGEST); n > 0; n--) {
      int total =
          (n > LONGEST_SHORT ? 2 : 1)
              + (candidate == LITERAL ? n : ARGUMENT_BYTES[candidate])
              + cost[at + n];
      if (total < cost[at]) {
        cost[at] = total;
        command[at] = candidate;
        length[at] = n;
      }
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
