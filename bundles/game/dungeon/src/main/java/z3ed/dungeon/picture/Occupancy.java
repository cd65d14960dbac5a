package z3ed.dungeon.picture;

import java.util.ArrayList;
import java.util.Set;
import z3ed.api.picture.Box;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Door;
import z3ed.dungeon.Placed;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.shape.Doorways;
import z3ed.dungeon.shape.Shapes;
import z3ed.sprite.Sprite;

/// Where in a room there is space for something new. All is in 8-pixel tiles.
public final class Occupancy {
  public static final Box ROOM = new Box(0, 0, Room.SIDE, Room.SIDE);

  /// What lies within the outer walls, in every layout.
  private static final Box INDOORS = new Box(6, 8, 52, 50);

  /// How far a door is kept clear.
  private static final int THRESHOLD = 3;

  /// Carpets, rugs, and patches of floor that are safe to stand on.
  private static final Set<Integer> FLOORING =
      Set.of(
          0x033, 0x034, 0x049, 0x04A, 0x070, 0x071, 0x08D, 0x08E, 0x0B2, 0x0B3, 0x0B4, 0x0C4, 0x0C5,
          0x0C7, 0x0D1, 0x0D2, 0x0DB, 0x0E0, 0x0E1, 0x0E8, 0xFF1);

  private Occupancy() {}

  /// 64 x 64 cells. A cell is 0 if it is floor or carpet within the walls, and in no door's way.
  public static Grid taken(Rom rom, int room) {
    Room contents =
        rom.get(Room.key(room))
            .edited(parts -> parts.objects.removeIf(object -> FLOORING.contains(object.id())));
    var tilemaps = new Tilemaps(rom.bytes(), contents, false);
    tilemaps.layout();
    tilemaps.contents();
    var kept = new ArrayList<Box>();
    for (Door door : contents.doors()) {
      Doorways.places(door).forEach(place -> kept.add(place.grown(THRESHOLD)));
    }
    tilemaps.unknown.forEach(object -> kept.add(square(object)));
    return Grid.of(
        Room.SIDE,
        Room.SIDE,
        (x, y) ->
            !INDOORS.contains(x, y)
                    || tilemaps.layers.isDrawn(x, y)
                    || kept.stream().anyMatch(box -> box.contains(x, y))
                ? 1
                : 0);
  }

  /// The tiles that `object` covers, which may begin above or to the left of its position. An
  /// invisible one counts as 2 x 2.
  public static Box extent(RoomObject object) {
    return Shapes.extent(object).orElse(square(object));
  }

  /// The 2 x 2 tiles of a sprite.
  public static Box square(Sprite sprite) {
    return new Box(sprite.x(), sprite.y(), 1, 1).times(2);
  }

  /// The 2 x 2 tiles of a pot, a torch or a block.
  public static Box square(Placed thing) {
    return new Box(thing.x(), thing.y(), 2, 2);
  }
}
