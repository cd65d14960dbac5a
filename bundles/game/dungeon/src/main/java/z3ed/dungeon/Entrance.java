package z3ed.dungeon;

import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Id;
import z3ed.api.rom.Key;
import z3ed.api.rom.Location;
import z3ed.api.rom.Minor;
import z3ed.api.rom.Rom;

/// Where the player appears indoors: on coming through a door or hole of the overworld, or at a
/// spawn point, where a saved game resumes. Positions are pixels from the room's top left.
///
/// @param mainGraphics the main graphics set, which stays while the player walks from room to room
/// @param dungeon its index, which is half the id that the game stores; null outside dungeons
/// @param floor 0 is the ground floor, and -1 the first basement
/// @param layer two nibbles; the high one puts the player on the lower layer
/// @param doorway whether the player starts in a doorway; a spawn point never does
/// @param exitDoor where on the overworld's tilemap the door is drawn open on leaving
/// @param entrance the entrance that a spawn point stands in for
/// @param extra a byte that only ZScream's layout has; with bit 0 the player faces down
@SuppliedBy("dungeon")
public record Entrance(
    @Id(value = "room", digits = 3) @Location int room,
    @Location int x,
    @Location int y,
    @Id int mainGraphics,
    @Minor @Id("dungeon") @Nullable Integer dungeon,
    int floor,
    @Id int music,
    @Id int layer,
    @Minor int doorway,
    @Minor @Id(digits = 4) int exitDoor,
    @Minor @Id("entrance") int entrance,
    @Minor @Id int extra,
    @Location Camera camera) {
  public static final int SPAWN_POINTS = 7;

  /// A room's width and height in pixels.
  public static final int ROOM_SIDE = 8 * Room.SIDE;

  private static final String OF_SPAWN_POINTS = "dungeon/spawn";

  public Entrance {
    Numbers.within("an entrance's room", room, 0, 0xFFFF);
    Numbers.within("an entrance's x", x, Short.MIN_VALUE, Short.MAX_VALUE);
    Numbers.within("an entrance's y", y, Short.MIN_VALUE, Short.MAX_VALUE);
    Numbers.within("the main graphics set", mainGraphics, 0, 0xFF);
    if (dungeon != null) {
      Numbers.within("an entrance's dungeon", dungeon, 0, 0xFE);
    }
    Numbers.within("the floor", floor, Byte.MIN_VALUE, Byte.MAX_VALUE);
    Numbers.within("the music", music, 0, 0xFF);
    Numbers.within("an entrance's layer", layer, 0, 0xFF);
    Numbers.within("doorway", doorway, 0, 0xFF);
    Numbers.within("exit_door", exitDoor, 0, 0xFFFF);
    Numbers.within("a spawn point's entrance", entrance, 0, 0xFFFF);
    Numbers.within("extra", extra, 0, 0xFF);
  }

  public static Key<Entrance> key(int entrance) {
    return Key.numbered(
        "dungeon/entrance", Numbers.within("an entrance", entrance, 0, 0xFE), 2, Entrance.class);
  }

  public static Key<Entrance> ofSpawnPoint(int point) {
    return Key.numbered(
        OF_SPAWN_POINTS,
        Numbers.within("a spawn point", point, 0, SPAWN_POINTS - 1),
        2,
        Entrance.class);
  }

  public static boolean isSpawnPoint(Key<Entrance> key) {
    return key.path().startsWith(OF_SPAWN_POINTS);
  }

  /// The entrances and then the spawn points, but for the unused ones.
  public static List<Entry<Entrance>> all(Rom rom) {
    return rom.keys(Entrance.class).stream()
        .map(key -> Entry.of(rom, key))
        .filter(entry -> !entry.value().isUnused())
        .toList();
  }

  /// ZScream fills the entrances that it adds with zeros, which would be a corner of room 0 in
  /// dungeon 0.
  public boolean isUnused() {
    return room == 0 && x == 0 && y == 0;
  }

  /// This entrance at another place, with a camera to match. `layout` is that room's.
  public Entrance at(int newRoom, int newX, int newY, int layout) {
    return new Entrance(
        newRoom,
        newX,
        newY,
        mainGraphics,
        dungeon,
        floor,
        music,
        layer,
        doorway,
        exitDoor,
        entrance,
        extra,
        Camera.on(newX, newY, layout));
  }
}
