package z3ed.dungeon.shape;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.picture.Box;
import z3ed.dungeon.Door;
import z3ed.dungeon.Door.Wall;

/// The shapes of doors, all still shut.
public final class Doorways {
  /// From here on a door is in a wall of the lower layer.
  private static final int LOWER = 0x40;

  private static final int OPEN = 0x00;
  private static final int SHUTTER = 0x18;
  private static final int CURTAIN = 0x32;
  private static final int LOWER_SHUTTER = 0x44;
  private static final int TELEPORT = 0x46;
  private static final int INSIDE = 6;

  /// Markers, a waterfall's passage, a wall that is yet to explode, and a curtain's other sides.
  private static final Set<Integer> UNSEEN = Set.of(0x08, 0x12, 0x14, 0x16, 0x30, CURTAIN);

  private Doorways() {}

  /// The tiles of a plain door at one of a wall's places. Places from 12 on, which the game does
  /// not have, count from 0 again.
  public static Box place(Wall wall, int position) {
    int along = 16 * (position % 3);
    int across = 32 * (position / INSIDE % 2);
    int inset = 3 * (position / 3 % 2);
    return switch (wall) {
      case NORTH -> new Box(14 + along, 4 + across + inset, 4, 3);
      case SOUTH -> new Box(14 + along, 27 + across - inset, 4, 3);
      case WEST -> new Box(2 + across + inset, 15 + along, 3, 4);
      case EAST -> new Box(27 + across - inset, 15 + along, 3, 4);
    };
  }

  /// `door` at the place whose middle is nearest to its own, moved by that many tiles.
  public static Door moved(Door door, double right, double down) {
    Box from = place(door.wall(), door.position());
    Stream<Door> others =
        Stream.of(Wall.values())
            .flatMap(wall -> IntStream.range(0, Door.POSITIONS).mapToObj(n -> door.at(wall, n)));
    return Stream.concat(Stream.of(door), others)
        .min(
            Comparator.comparingDouble(other -> {
              Box to = place(other.wall(), other.position());
              return Math.hypot(
                  to.x() - from.x() + (to.width() - from.width()) / 2.0 - right,
                  to.y() - from.y() + (to.height() - from.height()) / 2.0 - down);
            }))
        .orElseThrow();
  }

  /// Its own place, and that of its other side if that is in this room too.
  public static List<Box> places(Door door) {
    return sides(door).stream().map(side -> place(side.wall(), side.position())).toList();
  }

  /// A door between two quadrants is stored once, on the wall of the second.
  private static List<Door> sides(Door door) {
    boolean twoSided =
        door.position() >= INSIDE
            && (door.wall() == Wall.WEST || (door.wall() == Wall.NORTH && door.type() != TELEPORT));
    Wall facing = door.wall() == Wall.WEST ? Wall.EAST : Wall.SOUTH;
    return twoSided ? List.of(door.at(facing, door.position() - INSIDE), door) : List.of(door);
  }

  /// The pen is at the room's top left. `wordAt` reads the ROM, at a [TileData#entry].
  public static void draw(Pen pen, Door door, IntUnaryOperator wordAt) {
    int type = door.type();
    Box place = place(door.wall(), door.position());
    Pen there = pen.at(place.x(), place.y());
    boolean north = door.wall() == Wall.NORTH;
    boolean south = door.wall() == Wall.SOUTH;
    if (south && (type == 0x0A || type == 0x0C)) {
      exit(there.from(0x2656).at(-3, -5), type == 0x0C, 10, 8, (x, y) -> 10 * y + x);
    } else if (south && (type == 0x04 || type == 0x0E || type == 0x10)) {
      exit(there.from(0x26F6).at(0, -1), type == 0x04, 4, 4, (x, y) -> 4 * x + y);
    } else if (north && type == CURTAIN) {
      there.from(0x078A).columns(4, 4, 0);
    } else if (north && type >= 0x20 && type <= 0x26) {
      // Locked stairs have no other side.
      side(type >= 0x24 ? pen.onLower(true) : pen, door, wordAt);
    } else if (!UNSEEN.contains(type)) {
      sides(door).forEach(side -> side(pen, side, wordAt));
    }
  }

  /// A lower exit has its last row on both layers, so that the player passes under it.
  private static void exit(Pen pen, boolean lower, int width, int height, IntBinaryOperator which) {
    (lower ? pen.onLower(true) : pen).block(width, height, which);
    if (lower) {
      pen.onLower(false)
          .at(0, height - 1)
          .block(width, 1, (x, _) -> which.applyAsInt(x, height - 1));
    }
  }

  private static void side(Pen pen, Door door, IntUnaryOperator wordAt) {
    Wall wall = door.wall();
    int type = door.type();
    Box place = place(wall, door.position());
    int height = place.height();
    Pen there =
        pen.at(place.x(), place.y())
            .from(wordAt.applyAsInt(TileData.entry(wall, seenAs(type, wall))));
    if (type < LOWER) {
      there.columns(place.width(), height, 0);
      return;
    }
    for (int i = 0; i < place.width() * height; i++) {
      int x = i / height;
      int y = i % height;
      boolean outermost =
          switch (wall) {
            case NORTH -> y == 0;
            case SOUTH -> y == 2;
            case WEST -> x == 0;
            case EAST -> x == 2;
          };
      there.onLower(!outermost).at(x, y).fill(1, 1, i);
    }
  }

  /// Some doors are shut from one side only.
  private static int seenAs(int type, Wall wall) {
    boolean northOrWest = wall == Wall.NORTH || wall == Wall.WEST;
    return switch (type) {
      case 0x1A -> OPEN;
      case 0x1E -> wall == Wall.SOUTH ? OPEN : type;
      case 0x36 -> northOrWest ? SHUTTER : OPEN;
      case 0x38 -> northOrWest ? OPEN : SHUTTER;
      case 0x48 -> northOrWest ? LOWER_SHUTTER : LOWER;
      case 0x4A -> northOrWest ? LOWER : LOWER_SHUTTER;
      default -> type;
    };
  }
}
