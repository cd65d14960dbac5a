package z3ed.api.rom;

import static java.nio.charset.StandardCharsets.US_ASCII;

import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.RomBytes;

/// The internal header of a LoROM cartridge.
public record Header(RomBytes rom) {
  public static final int START = 0x7FC0;
  public static final Range SIZE_BYTE = Range.sized(0x7FD7, 1);

  /// The complement, then the checksum.
  public static final Range CHECKSUM = Range.sized(0x7FDC, 4);

  public String title() {
    return new String(rom.slice(START, 21).toArray(), US_ASCII).replace('\0', ' ').strip();
  }

  public int region() {
    return rom.u8(0x7FD9);
  }

  public int revision() {
    return rom.u8(0x7FDB);
  }

  public int sizeByte() {
    return rom.u8(SIZE_BYTE.start());
  }

  /// The smallest n for which 2^n KiB holds an image of `size` bytes.
  public static int sizeByteFor(int size) {
    return 32 - Integer.numberOfLeadingZeros(size - 1) - 10;
  }

  public int checksum() {
    return rom.u16(CHECKSUM.start() + 2);
  }

  public boolean checksumOk() {
    return rom.slice(CHECKSUM).equals(rightChecksum());
  }

  /// The four bytes that belong at [#CHECKSUM].
  public Bytes rightChecksum() {
    // Any valid pair adds the same, and the header lies in the part that counts once.
    int sum = mirroredSum(0, powerOfTwoHolding(rom.size())) - rom.sum(CHECKSUM) + 0x1FE;
    return Bytes.words(~sum, sum);
  }

  /// Sums from `start` to the end as if that were repeated to fill `span`, a power of two.
  private int mirroredSum(int start, int span) {
    int length = rom.size() - start;
    int head = Integer.highestOneBit(length);
    int sum =
        rom.sum(Range.sized(start, head)) + (head < length ? mirroredSum(start + head, head) : 0);
    return sum * (span / powerOfTwoHolding(length));
  }

  private static int powerOfTwoHolding(int size) {
    return Integer.highestOneBit(2 * size - 1);
  }
}
