package z3ed.patch;

import z3ed.api.Bytes;

/// byuu's UPS: hunks, each a number of bytes to pass over and then bytes to XOR in, up to a zero
/// that passes over one more.
///
/// XOR would also turn the target back into the source. That is refused here like any wrong source,
/// so a patch that is applied twice does not vanish.
public final class Ups extends CheckedPatch {
  static final Bytes MAGIC = Bytes.utf8("UPS1");

  Ups(Bytes content) {
    super(content);
  }

  @Override
  public String format() {
    return "UPS";
  }

  @Override
  Bytes makeTarget(Bytes from) {
    byte[] made = from.resized(target().size()).toArray();
    PatchReader in = body();
    for (long at = 0; in.remaining() > 0; at++) {
      at = Math.min(at + in.number(), made.length);
      for (int bits; (bits = in.u8()) != 0; at++) {
        // What lies past the target is there for the way back.
        if (at < made.length) {
          made[(int) at] ^= (byte) bits;
        }
      }
    }
    return Bytes.copyOf(made);
  }
}
