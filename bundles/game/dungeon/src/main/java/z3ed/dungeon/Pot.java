package z3ed.dungeon;

import z3ed.api.Numbers;
import z3ed.api.rom.Id;
import z3ed.api.rom.Location;
import z3ed.api.rom.Minor;

/// What lies under a pot, or whatever else can be lifted at that very place. The pot itself is a
/// [RoomObject].
public record Pot(
    @Id("pot_item") int item,
    @Location int x,
    @Location int y,
    @Minor @Location boolean lower,
    @Minor @Id(digits = 4) int spareBits)
    implements Placed {
  private static final int UNUSED = 0xC001;

  public Pot {
    Numbers.within("a pot's item", item, 0, 0xFF);
    PositionWord.check("a pot", x, y, spareBits, UNUSED);
  }

  public Pot(int item, int x, int y) {
    this(item, x, y, false, 0);
  }

  public static Pot of(int word, int item) {
    return new Pot(
        item, PositionWord.x(word), PositionWord.y(word), PositionWord.lower(word), word & UNUSED);
  }

  public int word() {
    return PositionWord.of(this) | spareBits;
  }

  public Pot at(int newX, int newY, boolean onLower) {
    return new Pot(item, newX, newY, onLower, spareBits);
  }
}
