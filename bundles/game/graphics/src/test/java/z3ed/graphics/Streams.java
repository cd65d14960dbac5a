package z3ed.graphics;

import z3ed.api.Bytes;

/// Reads compressed graphics by the format's table, apart from the decoder under test.
public final class Streams {
  private Streams() {}

  public static boolean hasOverlappingCopy(Bytes stream) {
    int made = 0;
    for (int at = 0, header; (header = stream.u8(at++)) != 0xFF; ) {
      boolean isLong = header >> 5 == 7;
      int command = isLong ? (header >> 2) & 7 : header >> 5;
      int length = 1 + (isLong ? (header & 3) * 256 + stream.u8(at++) : header & 31);
      if (command >= 4 && stream.u16(at) + length > made) {
        return true;
      }
      at += command == 0 ? length : command == 1 || command == 3 ? 1 : 2;
      made += length;
    }
    return false;
  }
}
