package z3ed.harness.rom;

import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.harness.HarnessTransport.Refusal;

/// Checks a request's numbers. They come unsigned, so they are `long`s until then.
final class Bounds {
  private Bounds() {}

  /// One of `count` things, from 0.
  static int index(String what, long value, int count) {
    if (value < 0 || value >= count) {
      throw Refusal.OUT_OF_RANGE.because(
          "%s must be from 0 to %d, not %d".formatted(what, count - 1, value));
    }
    return (int) value;
  }

  static Range span(long offset, long length, RomBytes rom) {
    if (offset < 0 || length < 0 || length > rom.size() - offset) {
      throw Refusal.OUT_OF_RANGE.because(
          "offset %d and length %d reach past the ROM, which has %d bytes"
              .formatted(offset, length, rom.size()));
    }
    return Range.sized((int) offset, (int) length);
  }
}
