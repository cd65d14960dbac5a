package z3ed.overworld;

import z3ed.api.Numbers;
import z3ed.api.UserError;

/// A tile of an area as the game stores it: `ssyyyyyy yxxxxxxs`, where `s` is spare.
public final class PositionWord {
  private static final int SPARE = 0xC001;

  private PositionWord() {}

  /// Throws a usage error for what does not fit.
  public static int of(int x, int y, int spareBits) {
    if ((spareBits & ~SPARE) != 0) {
      throw UserError.usage("a position has only the spare bits " + Numbers.hex(SPARE, 4));
    }
    return (Numbers.within("y", y, 0, 127) << 7) | (Numbers.within("x", x, 0, 63) << 1) | spareBits;
  }

  public static int x(int word) {
    return (word >> 1) & 63;
  }

  public static int y(int word) {
    return (word >> 7) & 127;
  }

  public static int spareBits(int word) {
    return word & SPARE;
  }
}
