package z3ed.dungeon;

import z3ed.api.rom.Id;
import z3ed.api.rom.Location;
import z3ed.api.rom.Minor;

/// A torch that the player can light.
///
/// @param lit whether it burns from the start
public record Torch(
    @Location int x,
    @Location int y,
    @Minor @Location boolean lower,
    @Minor boolean lit,
    @Minor @Id(digits = 4) int spareBits)
    implements Placed {
  private static final int LIT = 0x8000;
  private static final int UNUSED = 0x4001;

  public Torch {
    PositionWord.check("a torch", x, y, spareBits, UNUSED);
  }

  public Torch(int x, int y) {
    this(x, y, false, false, 0);
  }

  public static Torch of(int word) {
    return new Torch(
        PositionWord.x(word),
        PositionWord.y(word),
        PositionWord.lower(word),
        (word & LIT) != 0,
        word & UNUSED);
  }

  public int word() {
    return PositionWord.of(this) | (lit ? LIT : 0) | spareBits;
  }

  public Torch at(int newX, int newY, boolean onLower) {
    return new Torch(newX, newY, onLower, lit, spareBits);
  }
}
