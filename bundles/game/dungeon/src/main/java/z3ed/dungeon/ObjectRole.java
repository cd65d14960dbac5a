package z3ed.dungeon;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// The objects that the game keeps track of, each kind in a small table that it never checks for
/// overflow.
public enum ObjectRole {
  CHEST("chest or big key lock", 6),
  STAIRS("flight of stairs to another room", RoomHeader.STAIRS),
  NORTH_STEPS("ladder or north flight of stairs within the room", 4),
  SOUTH_STEPS("south flight of stairs within the room", 4),
  STAR("active star tile", 8),
  /// Push blocks and torches take these slots too.
  MOVABLE("pot, peg, push block, torch or other movable tile", 16);

  private final String noun;
  private final int limit;

  ObjectRole(String noun, int limit) {
    this.noun = noun;
    this.limit = limit;
  }

  public String noun() {
    return noun;
  }

  /// How many slots a room has.
  public int limit() {
    return limit;
  }

  public static @Nullable ObjectRole of(RoomObject object) {
    return switch (object.id()) {
      case RoomObject.CHEST, RoomObject.BIG_CHEST, RoomObject.BIG_KEY_LOCK -> CHEST;
      case 0x12D,
          0x12E,
          0x12F,
          0x138,
          0x139,
          0x13A,
          0x13B,
          0xF9E,
          0xF9F,
          0xFA0,
          0xFA1,
          0xFA6,
          0xFA7,
          0xFA8,
          0xFA9 ->
          STAIRS;
      case 0x130, 0x131, 0x132, 0x133, 0x135, 0x136, 0xF9B -> NORTH_STEPS;
      case 0xF9C, 0xF9D, 0xFB3 -> SOUTH_STEPS;
      case 0x11F -> STAR;
      case 0x095, 0x096, 0x0BC, 0x0BD, 0xF96, 0xFAB, 0xFAC, RoomObject.POT, 0xFB0, 0xFC7 -> MOVABLE;
      default -> null;
    };
  }

  /// Those of `objects` that have this role, in the order in which they take its slots.
  public List<RoomObject> among(List<RoomObject> objects) {
    return objects.stream().filter(object -> of(object) == this).toList();
  }

  /// How many of its role's slots `object` takes.
  public static int slots(RoomObject object) {
    return object.id() == 0xFAC || object.id() == 0xFC7 ? 4 : object.size() + 1;
  }

  /// Within a role, no object may come after one of a higher turn: it would take that one's slot.
  public static int turn(RoomObject object) {
    return switch (object.id()) {
      case RoomObject.BIG_KEY_LOCK, 0x138 -> 1;
      case 0x13A -> 2;
      case 0xF9E, 0xFA6 -> 3;
      case 0xFA0, 0xFA8 -> 4;
      case 0x12E, 0x12F -> 5;
      case 0x139 -> 6;
      case 0x13B -> 7;
      case 0xF9F, 0xFA7 -> 8;
      case 0xFA1, 0xFA9 -> 9;
      default -> 0;
    };
  }
}
