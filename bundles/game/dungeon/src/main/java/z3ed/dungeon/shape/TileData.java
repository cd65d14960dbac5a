package z3ed.dungeon.shape;

import z3ed.api.Range;
import z3ed.dungeon.Door;

/// The table of tile words that rooms are drawn from, and the places that say where in it each
/// thing's words are. Those are byte offsets from its start.
public final class TileData {
  public static final Range WORDS = new Range(0x001B52, 0x004D9E);

  public static final int PUSH_BLOCK = 0x0E52;
  public static final int DARK_WORLD_POT = 0x0E92;
  public static final int TORCH = 0x0EC2;
  public static final int LIT_TORCH = 0x0ECA;

  private TileData() {}

  public static int floor(int floor) {
    return 16 * floor;
  }

  /// Where the ROM holds an object's offset.
  public static int entry(int object) {
    return byKind(object, 0x008000, 0x0083F0, 0x0084F0);
  }

  /// Where it holds the address, in bank $01, of the code that draws an object.
  public static int routineEntry(int object) {
    return byKind(object, 0x008200, 0x008470, 0x0085F0);
  }

  /// Where it holds a door's offset.
  public static int entry(Door.Wall wall, int type) {
    return type
        + switch (wall) {
          case NORTH -> 0x004D9E;
          case SOUTH -> 0x004E06;
          case WEST -> 0x004E66;
          case EAST -> 0x004EC6;
        };
  }

  private static int byKind(int object, int first, int second, int third) {
    return object < 0x100
        ? first + 2 * object
        : object < 0xF80 ? second + 2 * (object - 0x100) : third + 2 * (object - 0xF80);
  }
}
