package z3ed.graphics;

import z3ed.api.Range;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Pixels;

/// All of Link's poses, 16 tiles to a row. Values 1 to 15 take the colours of an `armors` palette,
/// and 0 is transparent.
@SuppliedBy("graphics")
public record LinkSprite(@Pixels Grid pixels) {
  public static final Key<LinkSprite> KEY = new Key<>("graphics/link", LinkSprite.class);
  public static final String TITLE = "Link's sprite";
  public static final int HEIGHT = 448;
  public static final int BITS_PER_PIXEL = 4;

  /// It is not compressed, and the game's code is full of addresses within it.
  public static final Range PLACE = Range.sized(0x080000, Planar.size(HEIGHT, BITS_PER_PIXEL));
}
