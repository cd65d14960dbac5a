package z3ed.dungeon;

import z3ed.api.rom.Id;
import z3ed.api.rom.Location;
import z3ed.api.rom.Minor;

/// A block that the player can push.
///
/// @param lowerPits whether it is the lower layer's pits that it falls into
public record Block(
    @Location int x,
    @Location int y,
    @Minor @Location boolean lower,
    @Minor boolean lowerPits,
    @Minor @Id(digits = 4) int spareBits)
    implements Placed {
  private static final int LOWER_PITS = 0x4000;
  private static final int UNUSED = 0x8001;

  public Block {
    PositionWord.check("a block", x, y, spareBits, UNUSED);
  }

  public Block(int x, int y) {
    this(x, y, false, false, 0);
  }

  public static Block of(int word) {
    return new Block(
        PositionWord.x(word),
        PositionWord.y(word),
        PositionWord.lower(word),
        (word & LOWER_PITS) != 0,
        word & UNUSED);
  }

  public int word() {
    return PositionWord.of(this) | (lowerPits ? LOWER_PITS : 0) | spareBits;
  }

  public Block at(int newX, int newY, boolean onLower) {
    return new Block(newX, newY, onLower, lowerPits, spareBits);
  }
}
