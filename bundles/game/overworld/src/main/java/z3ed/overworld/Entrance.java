package z3ed.overworld;

import z3ed.api.Numbers;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.Id;
import z3ed.api.rom.Key;
import z3ed.api.rom.Location;
import z3ed.api.rom.Minor;

/// A door or a hole that leads indoors, in tiles from the top left of its area.
///
/// @param entrance the dungeon entrance that it leads to
/// @param spareBits with any of these the game never finds it, which is how editors delete one
@SuppliedBy("overworld")
public record Entrance(
    @Id("overworld_map") @Location int area,
    @Location int x,
    @Location int y,
    @Id("entrance") int entrance,
    @Minor @Id(digits = 4) @Location int spareBits) {
  /// The game looks a hole up by where Link is once he has fallen, this many rows further up.
  public static final int FALL = 8;

  private static final String HOLES = "overworld/hole";

  public Entrance {
    Numbers.within("an area", area, 0, 0xFFFF);
    Numbers.within("a dungeon entrance", entrance, 0, 0xFF);
    var _ = PositionWord.of(x, y, spareBits);
  }

  public static Key<Entrance> ofDoor(int index) {
    return Key.numbered("overworld/entrance", index, 2, Entrance.class);
  }

  public static Key<Entrance> ofHole(int index) {
    return Key.numbered(HOLES, index, 2, Entrance.class);
  }

  public static boolean isHole(Key<Entrance> key) {
    return key.path().startsWith(HOLES);
  }

  public boolean inUse() {
    return spareBits == 0;
  }

  /// As editors delete one: the position that is stored is all ones.
  public Entrance unused(boolean hole) {
    int word = 0xFFFF + PositionWord.of(0, hole ? FALL : 0, 0);
    return new Entrance(
        area, PositionWord.x(word), PositionWord.y(word), entrance, PositionWord.spareBits(word));
  }

  /// One in use, at a tile of `area`.
  public static Entrance at(Area area, Position tile, int entrance) {
    return new Entrance(area.parent(), area.x(tile), area.y(tile), entrance, 0);
  }
}
