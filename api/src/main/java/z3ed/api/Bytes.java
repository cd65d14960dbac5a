package z3ed.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/// An immutable run of bytes. Numbers of more than one byte are little-endian, as on the SNES.
public sealed class Bytes permits RomBytes {
  public static final Bytes EMPTY = new Bytes(new byte[0]);

  private static final byte[] BLANK = new byte[1024];
  private static final VarHandle EIGHT =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

  private static final int PIECE = 128 * 1024;

  private final byte[] data;
  private final @Nullable Footprint footprint;
  private @Nullable String sha256;

  Bytes(byte[] data) {
    this.data = data;
    footprint = null;
  }

  Bytes(Bytes same) {
    this(same, same.footprint);
  }

  Bytes(Bytes same, @Nullable Footprint footprint) {
    this.data = same.data;
    this.sha256 = same.sha256;
    this.footprint = footprint;
  }

  /// The array, for reading from `start` up to `end`. Every read but that of one byte comes through
  /// here.
  private byte[] data(int start, int end) {
    if (footprint != null) {
      footprint.mark(start, end);
    }
    return data;
  }

  private byte[] data() {
    return data(0, data.length);
  }

  public static Bytes copyOf(byte[] data) {
    return new Bytes(data.clone());
  }

  /// The low eight bits of each value.
  public static Bytes of(int... values) {
    return generate(values.length, i -> values[i]);
  }

  /// The low eight bits of `byteAt` for each position.
  public static Bytes generate(int size, IntUnaryOperator byteAt) {
    var data = new byte[size];
    for (int i = 0; i < size; i++) {
      data[i] = (byte) byteAt.applyAsInt(i);
    }
    return new Bytes(data);
  }

  public static Bytes words(int... words) {
    return generate(words.length * 2, i -> words[i / 2] >> (i % 2 * 8));
  }

  public static Bytes join(Collection<Bytes> parts) {
    var joined = new byte[parts.stream().mapToInt(Bytes::size).sum()];
    int at = 0;
    for (Bytes part : parts) {
      part.copyTo(joined, at);
      at += part.size();
    }
    return new Bytes(joined);
  }

  public static Bytes utf8(String text) {
    return new Bytes(text.getBytes(UTF_8));
  }

  /// Reads all of `in`, and refuses more than `limit` bytes.
  public static Bytes read(InputStream in, int limit, Object name) throws IOException {
    byte[] data = in.readNBytes(limit + 1);
    if (data.length > limit) {
      throw tooLarge(name, limit);
    }
    return new Bytes(data);
  }

  /// Reads all of `file`, and refuses more than `limit` bytes.
  public static Bytes read(Path file, int limit) {
    try {
      if (Files.size(file) > limit) {
        throw tooLarge(file, limit);
      } else if (Files.isRegularFile(file)) {
        return new Bytes(readAll(file));
      }
      try (InputStream pipe = Files.newInputStream(file)) {
        return read(pipe, limit, file);
      }
    } catch (IOException e) {
      throw UserError.cannot("read", file, e);
    }
  }

  /// `Files.readAllBytes` would go through a new native buffer as large as the file.
  private static byte[] readAll(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      var data = new byte[(int) Files.size(file)];
      int at = 0;
      for (int count; (count = in.read(data, at, Math.min(PIECE, data.length - at))) > 0; ) {
        at += count;
      }
      return at == data.length && in.read() < 0 ? data : Files.readAllBytes(file);
    }
  }

  private static UserError tooLarge(Object name, int limit) {
    return new UserError("%s is over the limit of %s".formatted(name, Numbers.size(limit)));
  }

  public int size() {
    return data.length;
  }

  /// The byte at `offset`. Offsets usually come from a file, so one outside is a [UserError].
  public int u8(int offset) {
    require(offset, 1);
    if (footprint != null) {
      footprint.mark(offset);
    }
    return data[offset] & 0xFF;
  }

  public int u16(int offset) {
    return u8(offset) | (u8(offset + 1) << 8);
  }

  public int u24(int offset) {
    return u16(offset) | (u8(offset + 2) << 16);
  }

  public Bytes slice(int offset, int length) {
    require(offset, length);
    return length == size()
        ? new Bytes(this)
        : new Bytes(Arrays.copyOfRange(data(offset, offset + length), offset, offset + length));
  }

  public Bytes slice(Range range) {
    return slice(range.start(), range.size());
  }

  private void require(int offset, int length) {
    if (offset < 0 || length < 0 || offset > data.length - length) {
      throw pastTheEnd(offset);
    }
  }

  private UserError pastTheEnd(int offset) {
    return new UserError(
        "offset %s is past the end of the file (%s bytes)"
            .formatted(Numbers.hex(Math.max(offset, size()), 6), Numbers.hex(size(), 6)));
  }

  /// Whether `expected` stands at `offset`. False where it would run past the end.
  public boolean has(int offset, Bytes expected) {
    int length = expected.size();
    return offset >= 0
        && offset <= data.length - length
        && Arrays.equals(
            data(offset, offset + length), offset, offset + length, expected.data(), 0, length);
  }

  /// The first offset from `from` on at which `wanted` stands, or -1. It must not start with a
  /// zero.
  public int indexOf(Bytes wanted, int from) {
    byte[] data = data();
    int first = wanted.u8(0);
    for (int at = from; at < data.length; ) {
      if (at % BLANK.length == 0 && at + BLANK.length < data.length && isBlank(data, at)) {
        // Expanded space is mostly zeros.
        at += BLANK.length;
      } else if (at % Long.BYTES == 0 && at + Long.BYTES < data.length && lacks(data, at, first)) {
        at += Long.BYTES;
      } else if (data[at] == (byte) first && has(at, wanted)) {
        return at;
      } else {
        at++;
      }
    }
    return -1;
  }

  /// Whether none of the eight bytes at `at` is `value`. Less one, only a zero gains its top bit.
  private static boolean lacks(byte[] data, int at, int value) {
    long ones = 0x0101010101010101L;
    long differences = (long) EIGHT.get(data, at) ^ (value * ones);
    return ((differences - ones) & ~differences & (ones << 7)) == 0;
  }

  private static boolean isBlank(byte[] data, int at) {
    return Arrays.equals(data, at, at + BLANK.length, BLANK, 0, BLANK.length);
  }

  public Bytes concat(Bytes tail) {
    byte[] joined = Arrays.copyOf(data(), size() + tail.size());
    tail.copyTo(joined, size());
    return new Bytes(joined);
  }

  /// Whether the bytes in `range`, which is not empty, are all the same.
  boolean isUniform(Range range) {
    byte[] data = data(range.start(), range.end());
    // Then the run equals itself one byte later.
    return Arrays.equals(
        data, range.start(), range.end() - 1, data, range.start() + 1, range.end());
  }

  /// Whether `file` holds exactly these bytes. That takes a third of the time of reading it into
  /// memory.
  public boolean isContentOf(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      var chunk = new byte[RomBytes.BANK];
      int at = 0;
      for (int count; (count = in.read(chunk)) > 0; at += count) {
        if (count > size() - at || !Arrays.equals(data(), at, at + count, chunk, 0, count)) {
          return false;
        }
      }
      return at == size();
    } catch (IOException e) {
      throw UserError.cannot("read", file, e);
    }
  }

  /// These bytes, cut or padded with zeros.
  public Bytes resized(int size) {
    return size == size() ? this : new Bytes(Arrays.copyOf(data(), size));
  }

  /// The first offset from `start` up to `end` at which the two differ, or -1.
  public int mismatch(Bytes other, int start, int end) {
    int skip = Arrays.mismatch(data(start, end), start, end, other.data(start, end), start, end);
    return skip < 0 ? -1 : start + skip;
  }

  /// Where the two differ. The missing tail of the shorter reads as zeros.
  public Ranges differences(Bytes other) {
    byte[] a = data();
    byte[] b = other.data();
    int common = Math.min(a.length, b.length);
    var runs = new ArrayList<Range>();
    addDifferences(a, b, 0, common, runs);
    byte[] longer = a.length > common ? a : b;
    for (int at = common; at < longer.length; at += BLANK.length) {
      addDifferences(longer, BLANK, at, Math.min(BLANK.length, longer.length - at), runs);
    }
    return Ranges.of(runs);
  }

  /// Compares `length` bytes of `a` from `offset` on with those at the start of `b`.
  private static void addDifferences(byte[] a, byte[] b, int offset, int length, List<Range> runs) {
    int at = 0;
    for (int skip;
        (skip = Arrays.mismatch(a, offset + at, offset + length, b, at, length)) >= 0; ) {
      int start = at + skip;
      at = start;
      while (at < length && a[offset + at] != b[at]) {
        at++;
      }
      runs.add(new Range(offset + start, offset + at));
    }
  }

  public void copyTo(byte[] target, int offset) {
    System.arraycopy(data(), 0, target, offset, data.length);
  }

  public void copyTo(byte[] target, int offset, Range part) {
    require(part.start(), part.size());
    System.arraycopy(data(part.start(), part.end()), part.start(), target, offset, part.size());
  }

  /// The sum of the bytes in `range`.
  public int sum(Range range) {
    byte[] data = data(range.start(), range.end());
    int sum = 0;
    int at = range.start();
    // Eight at a time, in four lanes of 16 bits, which 128 rounds cannot overflow.
    for (; at + 1024 <= range.end(); at += 1024) {
      if (isBlank(data, at)) {
        continue;
      }
      long lanes = 0;
      for (int i = 0; i < 1024; i += Long.BYTES) {
        long eight = (long) EIGHT.get(data, at + i);
        lanes += (eight & 0x00FF00FF00FF00FFL) + ((eight >>> 8) & 0x00FF00FF00FF00FFL);
      }
      sum +=
          (int)
              ((lanes & 0xFFFF)
                  + ((lanes >>> 16) & 0xFFFF)
                  + ((lanes >>> 32) & 0xFFFF)
                  + (lanes >>> 48));
    }
    for (; at < range.end(); at++) {
      sum += u8(at);
    }
    return sum;
  }

  public byte[] toArray() {
    return data().clone();
  }

  /// A character for each byte.
  public String latin1() {
    return new String(data(), ISO_8859_1);
  }

  /// As UTF-8, with U+FFFD for whatever is none.
  public String text() {
    return new String(data(), UTF_8);
  }

  /// A read-only view.
  public ByteBuffer buffer() {
    return ByteBuffer.wrap(data()).asReadOnlyBuffer();
  }

  public synchronized String sha256() {
    byte[] data = data();
    try {
      if (sha256 == null) {
        sha256 = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(data));
      }
      return sha256;
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }

  public String crc32() {
    var crc = new CRC32();
    crc.update(data());
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Bytes that && Arrays.equals(data(), that.data());
  }

  @Override
  public final int hashCode() {
    return Arrays.hashCode(data());
  }

  /// Upper-case hexadecimal, two digits a byte.
  @Override
  public String toString() {
    return HexFormat.of().withUpperCase().formatHex(data());
  }
}
