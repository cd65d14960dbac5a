package z3ed.palette.codec;

import java.util.List;
import z3ed.api.UserError;
import z3ed.api.harness.TestSuite;
import z3ed.api.rom.Rom;
import z3ed.palette.Palette;
import z3ed.palette.SnesColor;

/// `palette_integrity`: no palette shows the marks of other data having been written over it.
final class IntegritySuite {
  /// Fewer colours may well be meant to be alike.
  private static final int FEWEST_COLORS = 3;

  private IntegritySuite() {}

  static TestSuite.Score run(Rom before, Rom after) {
    return TestSuite.Score.of(
        after.keys(Palette.class),
        key -> {
          List<SnesColor> was = before.get(key).colors();
          List<SnesColor> now = after.get(key).colors();
          for (int i = 0; i < now.size(); i++) {
            // No colour of the clean game has bit 15, and no edit of a colour sets it.
            if (now.get(i).word() >= 0x8000 && was.get(i).word() < 0x8000) {
              throw new UserError(
                  "colour %d now has bit 15 set, so it may be no colour".formatted(i));
            }
          }
          if (now.size() >= FEWEST_COLORS && isFlat(now) && !isFlat(was)) {
            throw new UserError("all its colours are now " + now.getFirst().hex());
          }
        });
  }

  private static boolean isFlat(List<SnesColor> colors) {
    return colors.stream().allMatch(colors.getFirst()::looksLike);
  }
}
