package z3ed.patch;

import z3ed.api.Bytes;
import z3ed.api.Numbers;

/// How a BPS or UPS patch names a file.
///
/// @param crc32 eight hexadecimal digits
public record Identity(int size, String crc32) {
  public static Identity of(Bytes file) {
    return new Identity(file.size(), file.crc32());
  }

  public boolean matches(Bytes file) {
    return file.size() == size && file.crc32().equals(crc32);
  }

  @Override
  public String toString() {
    return "%s, CRC32 %s".formatted(Numbers.size(size), crc32);
  }
}
