package z3ed.api.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.workspace.RomFile;

/// The difference between two files, packed. It holds the two XORed, so it leads both ways.
///
/// Deflated, and big-endian: both sizes, then each run's offset, length and bytes.
public record Delta(Bytes packed) {
  /// A run ends only before this many equal bytes.
  private static final int BLOCK = 16;

  /// More than this is a whole ROM, most of which is compressed already.
  private static final int WORTH_DEFLATING = 256 * 1024;

  public static Delta between(Bytes before, Bytes after) {
    int size = Math.max(before.size(), after.size());
    Bytes a = before.resized(size);
    Bytes b = after.resized(size);
    var runs = new ArrayList<Range>();
    for (int at = 0; (at = a.mismatch(b, at, size)) >= 0; ) {
      int start = at;
      do {
        // A long run is likely to go on, and a few equal bytes within it cost little.
        at = Math.min(size, at + Math.max(BLOCK, (at - start) / 4));
      } while (a.mismatch(b, at, Math.min(size, at + BLOCK)) >= 0);
      runs.add(new Range(start, at));
    }
    var plain = ByteBuffer.allocate(8 + runs.stream().mapToInt(run -> 8 + run.size()).sum());
    plain.putInt(before.size()).putInt(after.size());
    for (Range run : runs) {
      plain.putInt(run.start()).putInt(run.size());
      int first = plain.position() - run.start();
      byte[] bytes = plain.array();
      b.copyTo(bytes, plain.position(), run);
      for (int at = run.start(); at < Math.min(run.end(), before.size()); at++) {
        bytes[first + at] ^= (byte) a.u8(at);
      }
      plain.position(first + run.end());
    }
    var packed = new ByteArrayOutputStream(plain.capacity() + 1024);
    try (var deflater =
            new Deflater(
                plain.capacity() > WORTH_DEFLATING
                    ? Deflater.NO_COMPRESSION
                    : Deflater.BEST_SPEED);
        var out = new DeflaterOutputStream(packed, deflater, 1 << 16)) {
      out.write(plain.array());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Delta(Bytes.copyOf(packed.toByteArray()));
  }

  /// Turns either file into the other, and may reuse `file` for that. Throws [IOException] for
  /// damage that it notices; only a checksum of the result can rule damage out.
  public byte[] apply(byte[] file) throws IOException {
    try (var in = new InflaterInputStream(new ByteArrayInputStream(packed.toArray()))) {
      ByteBuffer plain = ByteBuffer.wrap(in.readNBytes(2 * RomFile.LIMIT));
      int before = plain.getInt();
      int after = plain.getInt();
      int size = Objects.checkIndex(Math.max(before, after), RomFile.LIMIT + 1);
      byte[] result = file.length == size ? file : Arrays.copyOf(file, size);
      while (plain.hasRemaining()) {
        for (int at = plain.getInt(), end = at + plain.getInt(); at < end; at++) {
          result[at] ^= plain.get();
        }
      }
      int target = Objects.checkIndex(file.length == before ? after : before, size + 1);
      return target == size ? result : Arrays.copyOf(result, target);
    } catch (IndexOutOfBoundsException | java.nio.BufferUnderflowException e) {
      throw new IOException("damaged delta", e);
    }
  }
}
