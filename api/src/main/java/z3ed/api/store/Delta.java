package z3ed.api.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.workspace.RomFile;

/// The difference between two files, packed. It holds the two XORed, so it leads both ways.
///
/// Deflated, and big-endian: both sizes, then each run's offset, length and bytes.
public record Delta(Bytes packed) {
  /// Runs closer than this are stored as one.
  private static final int NEAR = 8;

  public static Delta between(Bytes before, Bytes after) {
    int size = Math.max(before.size(), after.size());
    Bytes a = before.resized(size);
    Bytes b = after.resized(size);
    Ranges runs =
        Ranges.of(
            a.differences(b).runs().stream()
                .map(run -> new Range(run.start(), Math.min(size, run.end() + NEAR)))
                .toList());
    var plain = ByteBuffer.allocate(8 + 8 * runs.runs().size() + runs.size());
    plain.putInt(before.size()).putInt(after.size());
    for (Range run : runs.runs()) {
      plain.putInt(run.start()).putInt(run.size());
      for (int at = run.start(); at < run.end(); at++) {
        plain.put((byte) (a.u8(at) ^ b.u8(at)));
      }
    }
    var packed = new ByteArrayOutputStream();
    try (var deflater = new Deflater(Deflater.BEST_SPEED);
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
