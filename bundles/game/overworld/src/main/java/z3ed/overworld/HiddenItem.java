package z3ed.overworld;

import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.Id;
import z3ed.api.rom.Location;
import z3ed.api.rom.Minor;

/// What a bush, a rock or a wall hides, in tiles from the top left of its area. The ids are those
/// of the items in pots.
public record HiddenItem(
    @Id("pot_item") int id,
    @Location int x,
    @Location int y,
    @Minor @Id(digits = 4) int spareBits) {
  public static final int BOMB_WALL = 0x86;

  public HiddenItem {
    Numbers.within("an item", id, 0, 0xFF);
    if (PositionWord.of(x, y, spareBits) == 0xFFFF) {
      throw UserError.usage("the game takes an item at that position for the end of the list");
    }
  }

  public HiddenItem at(int newX, int newY) {
    return new HiddenItem(id, newX, newY, spareBits);
  }
}
