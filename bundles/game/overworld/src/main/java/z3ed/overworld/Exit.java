package z3ed.overworld;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.Id;
import z3ed.api.rom.Key;
import z3ed.api.rom.Location;
import z3ed.api.rom.Minor;

/// Where Link appears, and what the screen shows then: on leaving a room (an exit), or by the bird
/// or a whirlpool (a transport). Positions are pixels from the top left of the world.
///
/// @param room the room that an exit is for. From 0x180 they are special areas, from 0x1000 scenes
///   of the ending, and 0xFFFF is none
/// @param whirlpoolFrom the area of the whirlpool that leads to this transport
/// @param cameraX how far Link can go before the screen scrolls
/// @param adjustX the pixels from the scroll to the tile that `screen` names. The game counts on
///   from it to load the next column of tiles in time
/// @param screen the [PositionWord] of the screen's top left
/// @param door the [PositionWord] of a door to draw open, or 0; bit 15 makes it a bombed wall
/// @param bigDoor likewise the sanctuary's door; bit 15 makes it the castle's
@SuppliedBy("overworld")
public record Exit(
    @Minor @Id(value = "room", digits = 3) @Nullable Integer room,
    @Minor @Id("overworld_map") @Nullable Integer whirlpoolFrom,
    @Id("overworld_map") @Location int area,
    @Location int linkX,
    @Location int linkY,
    @Location int scrollX,
    @Location int scrollY,
    @Location int cameraX,
    @Location int cameraY,
    @Location int adjustX,
    @Location int adjustY,
    @Id(digits = 4) @Location int screen,
    @Minor @Id(digits = 4) @Location int door,
    @Minor @Id(digits = 4) @Location int bigDoor) {
  public static final int FIRST_SPECIAL_ROOM = 0x180;

  private static final String TRANSPORTS = "overworld/transport";
  private static final int NO_ROOM = 0xFFFF;
  private static final int TILE = 16;
  private static final int MAP = TILE * TileMap.SIDE;

  /// The width of the screen, and how far above an area's bottom the game stops its top.
  private static final int VIEW_WIDTH = 256;

  private static final int VIEW_HEIGHT = 226;

  public static Key<Exit> ofExit(int index) {
    return Key.numbered("overworld/exit", index, 2, Exit.class);
  }

  public static Key<Exit> ofTransport(int index) {
    return Key.numbered(TRANSPORTS, index, 2, Exit.class);
  }

  public static boolean isTransport(Key<Exit> key) {
    return key.path().startsWith(TRANSPORTS);
  }

  /// Editors delete one by filling its area with ones.
  public boolean inUse() {
    return !Objects.equals(room, NO_ROOM) && (area & 0xFF) != 0xFF;
  }

  /// As editors delete one. Nothing of it is kept. An exit that is put to use again has Link where
  /// the game's own have him: in the middle of a door, which is two tiles wide.
  public Exit unused() {
    boolean transport = room == null;
    int within = transport ? 0 : TILE / 2;
    return new Exit(
        transport ? null : NO_ROOM,
        whirlpoolFrom == null ? null : 0xFFFF,
        transport ? 0xFFFF : 0xFF,
        within,
        within,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0);
  }

  /// For another room, or if it is a transport from another area's whirlpool.
  public Exit from(int source) {
    return with(room == null ? null : source, room == null ? source : null, door, bigDoor);
  }

  public Exit withDoors(int newDoor, int newBigDoor) {
    return with(room, whirlpoolFrom, newDoor, newBigDoor);
  }

  private Exit with(
      @Nullable Integer newRoom, @Nullable Integer newWhirlpool, int newDoor, int newBigDoor) {
    return new Exit(
        newRoom,
        newWhirlpool,
        area,
        linkX,
        linkY,
        scrollX,
        scrollY,
        cameraX,
        cameraY,
        adjustX,
        adjustY,
        screen,
        newDoor,
        newBigDoor);
  }

  /// Link's tile, from the area's left.
  public int x() {
    return Math.floorDiv(linkX - left(area), TILE);
  }

  /// Link's tile, from the area's top.
  public int y() {
    return Math.floorDiv(linkY - top(area), TILE);
  }

  /// With Link at the same spot of another tile, and the screen centred on him as far as the area
  /// allows. Doors go along, and one that would leave the area is dropped.
  ///
  /// The game's own entries follow no one rule, so one that stays on its tile stays as it is.
  public Exit at(Area to, Position tile) {
    int right = to.x(tile) - x();
    int down = to.y(tile) - y();
    if (to.parent() == area && right == 0 && down == 0) {
      return this;
    }
    int x = TILE * to.x(tile) + linkX % TILE;
    int y = TILE * to.y(tile) + linkY % TILE;
    int viewX = Math.clamp(x - 120, 0, to.columns() * MAP - VIEW_WIDTH);
    int viewY = Math.clamp(y - 80, 0, to.rows() * MAP - VIEW_HEIGHT);
    int left = left(to.parent());
    int top = top(to.parent());
    return new Exit(
        room,
        whirlpoolFrom,
        to.parent(),
        left + x,
        top + y,
        left + viewX,
        top + viewY,
        left + viewX + 127,
        top + viewY + 111,
        -(viewX % TILE),
        -(viewY % TILE),
        PositionWord.of(viewX / TILE, viewY / TILE, 0),
        shifted(door, right, down, to),
        shifted(bigDoor, right, down, to));
  }

  private static int shifted(int door, int right, int down, Area within) {
    int x = PositionWord.x(door) + right;
    int y = PositionWord.y(door) + down;
    return door != 0 && within.holds(x, y)
        ? PositionWord.of(x, y, PositionWord.spareBits(door))
        : 0;
  }

  private static int left(int area) {
    return World.column(area) * MAP;
  }

  private static int top(int area) {
    return World.row(area) * MAP;
  }
}
