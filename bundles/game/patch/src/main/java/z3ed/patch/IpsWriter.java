package z3ed.patch;

import java.io.ByteArrayOutputStream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;

/// Writes an [Ips] patch.
final class IpsWriter {
  private static final int LONGEST = 0xFFFF;

  /// A record's offset and length. A shorter gap costs less to write over than to pass.
  private static final int OVERHEAD = 5;

  private static final int RUN_RECORD = OVERHEAD + 3;

  /// The offset that spells `EOF`.
  private static final int FALSE_END = 0x454F46;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final Bytes target;

  IpsWriter(Bytes target) {
    this.target = target.resized(PatchReader.fileSize(target.size()));
  }

  Bytes patchFrom(Bytes source) {
    int size = target.size();
    Ranges changed = source.resized(size).differences(target);
    if (size > source.size()) {
      // Only a write makes the file longer.
      changed = changed.plus(Range.sized(size - 1, 1));
    }
    out.writeBytes(Ips.MAGIC.toArray());
    var span = new Range(0, 0);
    for (Range run : changed.runs()) {
      boolean near = span.size() > 0 && run.start() - span.end() <= OVERHEAD;
      if (!near) {
        write(span);
      }
      span = near ? new Range(span.start(), run.end()) : run;
    }
    write(span);
    out.writeBytes(Ips.END.toArray());
    if (size < source.size()) {
      bigEndian(size, 3);
    }
    return Bytes.copyOf(out.toByteArray());
  }

  private void write(Range span) {
    for (int at = span.start(); at < span.end(); ) {
      int most = Math.min(span.end(), at + LONGEST);
      int run = runAt(at, most);
      if (at == FALSE_END) {
        at = literal(at - 1, at + 1);
      } else if (run > (at + run == span.end() ? RUN_RECORD - OVERHEAD : RUN_RECORD)) {
        bigEndian(at, 3);
        bigEndian(0, 2);
        bigEndian(run, 2);
        out.write(target.u8(at));
        at += run;
      } else {
        int end = at + run;
        // Breaking off for a run also costs the start of the next record.
        while (end < most && (run = runAt(end, most)) <= RUN_RECORD + OVERHEAD) {
          end += run;
        }
        at = literal(at, end);
      }
    }
  }

  private int runAt(int start, int most) {
    int end = start + 1;
    while (end < most && target.u8(end) == target.u8(start)) {
      end++;
    }
    return end - start;
  }

  private int literal(int start, int end) {
    bigEndian(start, 3);
    bigEndian(end - start, 2);
    out.writeBytes(target.slice(start, end - start).toArray());
    return end;
  }

  private void bigEndian(int value, int width) {
    for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
      out.write(value >> shift);
    }
  }
}
