package z3ed.dungeon.commands;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.picture.Box;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Room;
import z3ed.dungeon.picture.Occupancy;
import z3ed.sprite.SpriteList;

/// Finds a place in a room for something that was given none.
final class FreeSpot {
  /// A pot, torch, block or sprite, in 8-pixel tiles.
  static final Box SMALL = new Box(0, 0, 2, 2);

  /// Space for the player to walk around it.
  private static final int ELBOW_ROOM = 2;

  private final boolean[][] taken = new boolean[Room.SIDE][Room.SIDE];

  private FreeSpot(Rom rom, int id) {
    Grid drawn = Occupancy.taken(rom, id);
    for (int y = 0; y < Room.SIDE; y++) {
      for (int x = 0; x < Room.SIDE; x++) {
        taken[y][x] = drawn.get(x, y) != 0;
      }
    }
    Room room = rom.get(Room.key(id));
    Stream.of(room.pots(), room.torches(), room.blocks())
        .flatMap(List::stream)
        .forEach(thing -> take(thing.x(), thing.y()));
    rom.get(SpriteList.ofRoom(id))
        .sprites()
        .forEach(sprite -> take(2 * sprite.x(), 2 * sprite.y()));
  }

  /// `shape` is what the thing would cover at (0, 0). The result is at the even position nearest to
  /// the room's middle where that is free floor, with as much around it as can be had.
  static Box in(Rom rom, int room, Box shape) {
    var floor = new FreeSpot(rom, room);
    for (int margin = ELBOW_ROOM; margin >= 0; margin--) {
      Box needed = shape.grown(margin);
      Optional<Box> spot =
          IntStream.range(0, Room.SIDE * Room.SIDE / 4)
              .mapToObj(i ->
                  new Box(2 * i % Room.SIDE, 2 * i / Room.SIDE * 2, shape.width(), shape.height()))
              .filter(at -> floor.isFree(needed.moved(at.x(), at.y())))
              .min(
                  Comparator.comparingInt(at ->
                      square(2 * at.x() + at.width() - Room.SIDE)
                          + square(2 * at.y() + at.height() - Room.SIDE)));
      if (spot.isPresent()) {
        return spot.get();
      }
    }
    throw new UserError(
            "room %s has no free floor of %d x %d tiles"
                .formatted(Numbers.hex(room, 3), shape.width(), shape.height()))
        .hint("give --x and --y; `z3ed dungeon render --overlay` shows the positions");
  }

  private static int square(int number) {
    return number * number;
  }

  private void take(int left, int top) {
    for (int y = top; y < Math.min(top + SMALL.height(), Room.SIDE); y++) {
      Arrays.fill(taken[y], left, Math.min(left + SMALL.width(), Room.SIDE), true);
    }
  }

  private boolean isFree(Box box) {
    boolean free = box.equals(box.within(Occupancy.ROOM));
    for (int i = 0; free && i < box.width() * box.height(); i++) {
      free = !taken[box.y() + i / box.width()][box.x() + i % box.width()];
    }
    return free;
  }
}
