package z3ed.patch;

import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.workspace.RomFile;

/// Reads a part of a patch in order. What runs past that part is damage.
final class PatchReader {
  private final Bytes content;
  private final int end;
  private int at;

  PatchReader(Bytes content, int start, int end) {
    this.content = content;
    this.at = start;
    this.end = end;
  }

  static UserError damaged(String how) {
    return new UserError("the patch is damaged: " + how).hint("get a fresh copy of it");
  }

  /// Refuses a patch for a file that is larger than any ROM, before there is memory set aside.
  static int fileSize(long size) {
    if (size > RomFile.LIMIT) {
      throw new UserError(
          "the patch is for a file of %d bytes, over the limit of %s for a ROM"
              .formatted(size, Numbers.size(RomBytes.LIMIT)));
    }
    return (int) size;
  }

  int remaining() {
    return end - at;
  }

  /// Another reader of what this one has left.
  PatchReader rest() {
    return new PatchReader(content, at, end);
  }

  /// Passes over `expected`, if that comes next.
  boolean skip(Bytes expected) {
    boolean next = content.has(at, expected);
    at += next ? expected.size() : 0;
    return next;
  }

  int u8() {
    return content.u8(advance(1));
  }

  Bytes bytes(long length) {
    return content.slice(advance(length), (int) length);
  }

  private int advance(long length) {
    if (length > remaining()) {
      throw damaged("it is cut short");
    }
    at += (int) length;
    return at - (int) length;
  }

  int bigEndian(int width) {
    int value = 0;
    for (int i = 0; i < width; i++) {
      value = (value << 8) | u8();
    }
    return value;
  }

  /// BPS's and UPS's: seven bits a byte from the lowest, and bit 7 on the last. Each further byte
  /// counts one more than its bits, so a number has only one spelling.
  long number() {
    long value = -1;
    for (int shift = 0; shift < 56; shift += 7) {
      int next = u8();
      value += ((next & 0x7F) + 1L) << shift;
      if (next >= 0x80) {
        return value;
      }
    }
    throw damaged("it holds a number that is too large");
  }
}
