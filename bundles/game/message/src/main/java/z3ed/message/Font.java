package z3ed.message;

import java.util.List;
import z3ed.api.Numbers;
import z3ed.api.SuppliedBy;
import z3ed.api.UserError;
import z3ed.api.rom.FixedLength;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;

/// The glyphs of the text box.
///
/// @param widths by code, the pixels that the pen moves on, spacing included
/// @param pixels 16 glyphs to a row, in order of code; 0 is transparent
@SuppliedBy("message")
public record Font(@FixedLength List<Integer> widths, Grid pixels) {
  public static final Key<Font> KEY = new Key<>("font/dialogue", Font.class);

  /// The codes that have a width.
  public static final int WIDTHS = 99;

  public static final int SIDE = 128;
  public static final int GLYPH_WIDTH = 8;
  public static final int GLYPH_HEIGHT = 16;

  public Font {
    widths = List.copyOf(widths);
    if (widths.size() != WIDTHS || pixels.width() != SIDE || pixels.height() != SIDE) {
      throw UserError.usage(
          "a font has %d widths and %d x %d pixels".formatted(WIDTHS, SIDE, SIDE));
    }
    widths.forEach(width -> Numbers.within("a width", width, 0, 255));
    Numbers.within("a pixel of the font", pixels.max(), 0, 3);
  }

  public int pixel(int code, int x, int y) {
    return pixels.get(code % 16 * GLYPH_WIDTH + x, code / 16 * GLYPH_HEIGHT + y);
  }

  public Ruler ruler() {
    return new Ruler(widths::get);
  }
}
