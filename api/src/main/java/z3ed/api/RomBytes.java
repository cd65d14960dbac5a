package z3ed.api;

import java.util.function.Consumer;
import z3ed.api.rom.Header;

/// A LoROM image without its copier header. Every `int` position in z3ed is an offset into this; an
/// address as the console sees it is always a [SnesAddress].
public final class RomBytes extends Bytes {
  public static final int BANK = 0x8000;
  public static final int MIB = 1 << 20;

  /// The largest file that z3ed opens.
  public static final int LIMIT = 8 * MIB;

  private RomBytes(Bytes image) {
    super(image);
  }

  RomBytes(RomBytes image, Footprint footprint) {
    super(image, footprint);
  }

  public static RomBytes of(Bytes image) {
    return new RomBytes(image);
  }

  /// Gives `image` the right checksum and takes it over: the caller must not touch it again.
  public static RomBytes withChecksum(byte[] image) {
    new Header(new RomBytes(new Bytes(image)))
        .rightChecksum()
        .copyTo(image, Header.CHECKSUM.start());
    return new RomBytes(new Bytes(image));
  }

  /// A copy with `bytes` at `offset`.
  public RomBytes with(int offset, Bytes bytes) {
    return edited(image -> bytes.copyTo(image, offset));
  }

  /// A copy that `change` has worked on. It must not keep the array.
  public RomBytes edited(Consumer<byte[]> change) {
    byte[] image = toArray();
    change.accept(image);
    return new RomBytes(new Bytes(image));
  }

  /// The offset that the three-byte address at `at` points to.
  public int follow(int at) {
    return new SnesAddress(u24(at)).offset();
  }

  /// The offset that the word at `at` points to, within `bank`.
  public int follow(int at, int bank) {
    return new SnesAddress((bank << 16) | u16(at)).offset();
  }

  /// Whether `range` is all 0x00 or all 0xFF, as tools pad. A mix of the two is someone's table.
  public boolean isBlank(Range range) {
    return isAll(0, range) || isAll(0xFF, range);
  }

  /// What lies past the end of the image does not count.
  public boolean isAll(int value, Range range) {
    int end = Math.min(range.end(), size());
    return end <= range.start()
        || (u8(range.start()) == value && isUniform(new Range(range.start(), end)));
  }

  @Override
  public String toString() {
    return "ROM of %s, CRC32 %s".formatted(Numbers.size(size()), crc32());
  }
}
