package z3ed.dungeon.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import z3ed.api.Service;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Room;
import z3ed.dungeon.shape.Doorways;

/// Shows a change to a room.
@Service(Illustrator.class)
public final class RoomIllustrator implements Illustrator<Room> {
  private static final Box WHOLE = new Box(0, 0, Room.SIDE, Room.SIDE);

  @Override
  public Class<Room> type() {
    return Room.class;
  }

  @Override
  public Picture draw(Rom rom, Key<Room> key) {
    return plain(rom, key.id());
  }

  static Picture plain(Rom rom, int room) {
    return new RoomPainter(rom, _ -> {}).draw(room, null).picture();
  }

  /// A change to the room as a whole, such as its palette, outlines all of it, but only if nothing
  /// in it has changed: that outline would hide the others.
  @Override
  public List<Box> differences(Key<Room> key, Room before, Room after) {
    List<Box> parts =
        Stream.of(
                inOnlyOne(before.objects(), after.objects()).map(Occupancy::extent),
                inOnlyOne(before.doors(), after.doors())
                    .flatMap(door -> Doorways.places(door).stream()),
                inOnlyOne(before.pots(), after.pots()).map(Occupancy::square),
                inOnlyOne(before.torches(), after.torches()).map(Occupancy::square),
                inOnlyOne(before.blocks(), after.blocks()).map(Occupancy::square))
            .flatMap(boxes -> boxes)
            .toList();
    return inPixels(parts.isEmpty() ? Stream.of(WHOLE) : parts.stream());
  }

  static List<Box> inPixels(Stream<Box> tiles) {
    return tiles.map(box -> box.within(WHOLE).times(8)).toList();
  }

  static <T> Stream<T> inOnlyOne(List<T> before, List<T> after) {
    var added = new ArrayList<>(after);
    var removed = new ArrayList<T>();
    for (T thing : before) {
      if (!added.remove(thing)) {
        removed.add(thing);
      }
    }
    return Stream.concat(removed.stream(), added.stream());
  }
}
