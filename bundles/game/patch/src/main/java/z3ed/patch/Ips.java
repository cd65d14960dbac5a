package z3ed.patch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalInt;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;

/// IPS: records of bytes to write at offsets, then `EOF`, then perhaps a length to cut the file to.
/// It has no checksum, so it applies to any file, the wrong one included.
public final class Ips implements Patch {
  static final Bytes MAGIC = Bytes.utf8("PATCH");
  static final Bytes END = Bytes.utf8("EOF");

  /// Eight bytes of patch can fill 64 KiB, again and again.
  private static final int MOST_WRITTEN = 256 * RomBytes.MIB;

  private final BitSet written = new BitSet();
  private final byte[] values;
  private final OptionalInt cutAt;

  Ips(Bytes content) {
    var in = new PatchReader(content, MAGIC.size(), content.size());
    byte[] laid = new byte[0];
    for (int total = 0; !in.skip(END); ) {
      int start = in.bigEndian(3);
      int literal = in.bigEndian(2);
      int length = literal > 0 ? literal : in.bigEndian(2);
      total += length;
      if (length == 0) {
        throw PatchReader.damaged("it holds a run of no bytes");
      } else if (total > MOST_WRITTEN) {
        throw new UserError(
            "the patch's records add up to over the limit of " + Numbers.size(MOST_WRITTEN));
      }
      int end = PatchReader.fileSize(start + length);
      laid = end > laid.length ? Arrays.copyOf(laid, Math.max(end, 2 * laid.length)) : laid;
      if (literal > 0) {
        in.bytes(length).copyTo(laid, start);
      } else {
        Arrays.fill(laid, start, end, (byte) in.u8());
      }
      written.set(start, end);
    }
    values = laid;
    cutAt = in.remaining() == 3 ? OptionalInt.of(in.bigEndian(3)) : OptionalInt.empty();
    if (in.remaining() > 0) {
      throw PatchReader.damaged(
          "it has %s after its end".formatted(Numbers.count(in.remaining(), "byte")));
    }
  }

  /// The patch from `source` to `target`. It spells out whatever has moved.
  public static Bytes create(Bytes source, Bytes target) {
    return new IpsWriter(target).patchFrom(source);
  }

  @Override
  public String format() {
    return "IPS";
  }

  /// The offsets that it writes to.
  public Ranges writes() {
    var runs = new ArrayList<Range>();
    for (int start = written.nextSetBit(0); start >= 0; ) {
      int end = written.nextClearBit(start);
      runs.add(new Range(start, end));
      start = written.nextSetBit(end);
    }
    return Ranges.of(runs);
  }

  /// The most that its result may hold.
  public OptionalInt cutAt() {
    return cutAt;
  }

  @Override
  public Bytes apply(Bytes source) {
    int size = Math.max(source.size(), written.length());
    byte[] made = source.resized(size).toArray();
    writes()
        .runs()
        .forEach(run -> System.arraycopy(values, run.start(), made, run.start(), run.size()));
    return Bytes.copyOf(made).resized(Math.min(size, cutAt.orElse(size)));
  }
}
