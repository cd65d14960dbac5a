package z3ed.dungeon;

import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.Id;
import z3ed.api.rom.Location;
import z3ed.api.rom.Minor;

/// A door, or a marker that changes what the door at its place does.
///
/// @param position which of the wall's twelve places it takes
/// @param earlyList 1 or 2 for the rare door that follows that list of objects, and not the third
public record Door(
    @Id("door_type") int type,
    @Location Wall wall,
    @Location int position,
    @Minor int earlyList,
    @Minor @Id int spareBits) {
  public static final int POSITIONS = 12;
  public static final int LAST_TYPE = 0x66;
  public static final int EXIT_MARKER = 0x12;

  private static final int UNUSED = 0x0C;

  public enum Wall {
    NORTH,
    SOUTH,
    WEST,
    EAST
  }

  public Door {
    Numbers.within("a door's type", type, 0, 0xFF);
    Numbers.within("a door's position", position, 0, 15);
    Numbers.within("a door's early_list", earlyList, 0, 2);
    if ((spareBits & ~UNUSED) != 0) {
      throw UserError.usage("a door's spare_bits must lie within " + Numbers.hex(UNUSED, 2));
    }
  }

  public Door(int type, Wall wall, int position) {
    this(type, wall, position, 0, 0);
  }

  /// The door that `word` stands for, after the objects of `layer`.
  public static Door of(int word, int layer) {
    return new Door(word >> 8, Wall.values()[word & 3], (word >> 4) & 15, layer % 3, word & UNUSED);
  }

  @SuppressWarnings("EnumOrdinal") // The walls are in the game's order.
  public int word() {
    return (type << 8) | (position << 4) | spareBits | wall.ordinal();
  }

  /// The list of objects that it follows, 1 to 3.
  public int layer() {
    return earlyList == 0 ? 3 : earlyList;
  }

  /// Whether it only changes what the door at its place does.
  public boolean isMarker() {
    return type >= EXIT_MARKER && type <= 0x16;
  }

  /// Whether it is shut until a key, a bomb or an event opens it.
  public boolean opens() {
    return (type >= 0x18 && type <= 0x38 && type != 0x34)
        || (type >= 0x42 && type <= 0x4A && type != 0x46);
  }

  public Door at(Wall newWall, int newPosition) {
    return new Door(type, newWall, newPosition, earlyList, spareBits);
  }
}
