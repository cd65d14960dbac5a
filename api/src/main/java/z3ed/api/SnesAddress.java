package z3ed.api;

/// A 24-bit address on the console's bus, such as `$02F94D`.
public record SnesAddress(int value) {
  /// The address of a file offset. Past 2 MiB it is in the mirror, as banks `$7E` and `$7F` are
  /// RAM.
  public static SnesAddress of(int offset) {
    int bank = offset / RomBytes.BANK + (offset >= 2 * RomBytes.MIB ? 0x80 : 0);
    return new SnesAddress((bank << 16) | 0x8000 | (offset % RomBytes.BANK));
  }

  public int bank() {
    return value >> 16;
  }

  /// The file offset. Throws [UserError] for an address that is not in the ROM.
  public int offset() {
    if ((value & 0x8000) == 0 || bank() == 0x7E || bank() == 0x7F) {
      throw new UserError(this + " is not an address in the ROM");
    }
    return (bank() & 0x7F) * RomBytes.BANK + (value & 0x7FFF);
  }

  /// The three bytes of a long pointer.
  public Bytes bytes() {
    return Bytes.of(value, value >> 8, value >> 16);
  }

  @Override
  public String toString() {
    return "$%06X".formatted(value);
  }
}
