package z3ed.dungeon;

import java.util.List;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;

/// How full one of the game's tables for a room is.
///
/// @param things what fills it, in the plural
public record Slots(String things, int used, int limit) {
  public static List<Slots> of(Room room, List<Sprite> sprites) {
    int overlords = (int) sprites.stream().filter(Sprite::overlord).count();
    return List.of(
        new Slots("Sprites", sprites.size() - overlords, SpriteList.MOST_SPRITES),
        new Slots("Overlords", overlords, SpriteList.MOST_OVERLORDS),
        of("Chests", ObjectRole.CHEST, room),
        new Slots("Doors", room.doors().size(), Room.MOST_DOORS),
        of("Stairs", ObjectRole.STAIRS, room),
        of("Movables", ObjectRole.MOVABLE, room),
        new Slots("Pot items", room.pots().size(), Room.MOST_POTS));
  }

  private static Slots of(String things, ObjectRole role, Room room) {
    int apart = role == ObjectRole.MOVABLE ? room.blocks().size() + room.torches().size() : 0;
    return new Slots(
        things,
        apart + role.among(room.objects()).stream().mapToInt(ObjectRole::slots).sum(),
        role.limit());
  }
}
