package z3ed.dungeon;

import java.util.List;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.FixedLength;
import z3ed.api.rom.Id;

/// The view when the player arrives by an [Entrance]. Positions are pixels from the room's top
/// left.
///
/// @param triggerX where the player must be for the view to scroll
/// @param bounds how far it scrolls, in units of 256 pixels: within the quadrant and then within
///   the room, for up, down, left and right
/// @param scrolling 0x20 if it scrolls across the room's width, and 0x02 if across its height
/// @param quadrant 0x10 for the right half, and 0x02 for the bottom
public record Camera(
    int scrollX,
    int scrollY,
    int triggerX,
    int triggerY,
    @FixedLength List<Integer> bounds,
    @Id int scrolling,
    @Id int quadrant) {
  public static final int BOUNDS = 8;

  private static final int QUADRANT = 256;

  /// The screen is this much less high than a quadrant.
  private static final int SLACK = 16;

  public Camera {
    Numbers.within("scroll_x", scrollX, Short.MIN_VALUE, Short.MAX_VALUE);
    Numbers.within("scroll_y", scrollY, Short.MIN_VALUE, Short.MAX_VALUE);
    Numbers.within("trigger_x", triggerX, 0, 0xFFFF);
    Numbers.within("trigger_y", triggerY, 0, 0xFFFF);
    bounds = List.copyOf(bounds);
    if (bounds.size() != BOUNDS) {
      throw UserError.usage("a camera has %d bounds, not %d".formatted(BOUNDS, bounds.size()));
    }
    for (int bound : bounds) {
      Numbers.within("a camera's bound", bound, Byte.MIN_VALUE, Byte.MAX_VALUE);
    }
    Numbers.within("scrolling", scrolling, 0, 0xFF);
    Numbers.within("quadrant", quadrant, 0, 0xFF);
  }

  /// Centred on a player at (x, y), as far as the walls of `layout` allow. The distances are those
  /// of the game's own entrances.
  public static Camera on(int x, int y, int layout) {
    int column = Numbers.within("in a room, x", x, 0, Entrance.ROOM_SIDE - 1) / QUADRANT;
    int row = Numbers.within("in a room, y", y, 0, Entrance.ROOM_SIDE - 1) / QUADRANT;
    boolean wide = Layouts.isWide(layout, row == 1);
    boolean tall = Layouts.isTall(layout, column == 1);
    int scrollX = wide ? Math.clamp(x - 120L, 0, QUADRANT) : column * QUADRANT;
    int scrollY =
        Math.clamp(y - 108L, tall ? 0 : row * QUADRANT, (tall ? QUADRANT : row * QUADRANT) + SLACK);
    return new Camera(
        scrollX,
        scrollY,
        scrollX + 127,
        scrollY + 119,
        List.of(row, 0, row, 1, column, 0, column, 1),
        (wide ? 0x20 : 0) | (tall ? 0x02 : 0),
        (column << 4) | (row << 1));
  }
}
