package z3ed.graphics;

import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.UserError;

/// The game's LZ format. It has two decompressors, which differ only in the byte order of a copy's
/// source. `docs/reference/rom-format.md` has the byte table.
public enum Compression {
  GRAPHICS(0),
  MAPS(1);

  static final int LITERAL = 0;
  static final int FILL = 1;
  static final int PAIR = 2;
  static final int COUNT_UP = 3;
  static final int COPY = 4;
  static final int END = 0xFF;

  static final int LONGEST_SHORT = 32;
  static final int LONGEST = 1024;

  /// Which of the two bytes of a copy's source is the low one.
  final int lowByte;

  Compression(int lowByte) {
    this.lowByte = lowByte;
  }

  /// What a stream holds, and where it lies.
  public record Stream(Bytes data, Range stored) {}

  /// Decodes the stream at `start` to `size` bytes. Hyrule Magic's encoder overshoots, so up to one
  /// command's worth more is cut off. Throws [UserError] for whatever would make the game show
  /// stale memory.
  public Stream decode(Bytes source, int start, int size) {
    var out = new byte[size];
    Range stored = walk(source, start, size, out);
    return new Stream(Bytes.copyOf(out), stored);
  }

  /// Where the stream at `start` lies. It refuses what [#decode] does, and is much quicker.
  public Range measure(Bytes source, int start, int size) {
    return walk(source, start, size, new byte[0]);
  }

  /// Follows a stream to its end, and keeps as much of its output as `out` holds.
  private Range walk(Bytes source, int start, int size, byte[] out) {
    int written = 0;
    int at = start;
    for (int header; (header = source.u8(at++)) != END; ) {
      boolean isLong = header >= 0xE0;
      int command = isLong ? (header >> 2) & 7 : header >> 5;
      int length = 1 + (isLong ? ((header & 3) << 8) | source.u8(at++) : header & 0x1F);
      if (written + length > size + LONGEST) {
        throw damaged(start, "holds far more than " + size + " bytes");
      }
      int kept = Math.min(out.length - written, length);
      switch (command) {
        case LITERAL -> {
          if (kept > 0) {
            source.copyTo(out, written, Range.sized(at, kept));
          }
          at += length;
        }
        case FILL, PAIR, COUNT_UP -> {
          int even = source.u8(at++);
          int odd = command == PAIR ? source.u8(at++) : even;
          int step = command == COUNT_UP ? 1 : 0;
          for (int i = 0; i < kept; i++) {
            out[written + i] = (byte) ((i % 2 == 0 ? even : odd) + step * i);
          }
        }
        // The game tests only the top bit, so 5 to 7 copy too.
        default -> {
          int from = source.u8(at + lowByte) | (source.u8(at + 1 - lowByte) << 8);
          at += 2;
          if (from >= written) {
            throw damaged(start, "copies bytes that it has not made yet");
          }
          for (int i = 0; i < kept; i++) {
            out[written + i] = out[from + i];
          }
        }
      }
      written += length;
    }
    if (written < size) {
      throw damaged(start, "holds %d bytes, not %d".formatted(written, size));
    }
    return new Range(start, at);
  }

  private static UserError damaged(int start, String how) {
    return new UserError("the compressed data at %s %s".formatted(Numbers.hex(start, 6), how));
  }

  /// The shortest stream that holds `data`, which may have up to 64 KiB, and that other editors
  /// read right. yaze misdraws graphics in which a copy runs into its own output, so those get
  /// none.
  public Bytes encode(Bytes data) {
    return new Encoder(data.toArray(), this, this == MAPS).shortest();
  }

  /// The shortest stream that the game reads right.
  public Bytes encodeForGameOnly(Bytes data) {
    return new Encoder(data.toArray(), this, true).shortest();
  }
}
