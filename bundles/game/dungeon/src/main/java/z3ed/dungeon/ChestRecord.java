package z3ed.dungeon;

import z3ed.api.Numbers;
import z3ed.api.rom.Id;
import z3ed.api.rom.Minor;

/// A row of the game's table of chests. It has no position: a room's nth chest opens its nth
/// record.
///
/// @param big whether opening it takes the big key
public record ChestRecord(@Id("item") int item, @Minor boolean big) {
  public ChestRecord {
    Numbers.within("an item", item, 0, 0xFF);
  }
}
