package z3ed.dungeon;

import z3ed.api.Numbers;
import z3ed.api.UserError;

/// How pots, torches and blocks are placed: `??lyyyyy yxxxxxx?`, an offset into the two tilemaps.
final class PositionWord {
  private PositionWord() {}

  /// `unused` are the bits that mean nothing for this kind of `thing`.
  static void check(String thing, int x, int y, int spareBits, int unused) {
    Room.checkPosition(thing, x, y);
    if ((spareBits & ~unused) != 0) {
      throw UserError.usage(
          "%s's spare_bits must lie within %s".formatted(thing, Numbers.hex(unused, 4)));
    }
  }

  static int of(Placed thing) {
    return (thing.x() << 1) | (thing.y() << 7) | (thing.lower() ? 0x2000 : 0);
  }

  static int x(int word) {
    return (word >> 1) & 63;
  }

  static int y(int word) {
    return (word >> 7) & 63;
  }

  static boolean lower(int word) {
    return (word & 0x2000) != 0;
  }
}
