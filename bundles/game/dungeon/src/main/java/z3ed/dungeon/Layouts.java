package z3ed.dungeon;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;

/// The eight sets of walls that rooms start from. Many rooms share each, so their objects are no
/// part of a [Room].
public final class Layouts {
  public static final int COUNT = 8;

  private static final int OPERAND = 0x00882D;

  private Layouts() {}

  /// All are on layer 1.
  public static List<RoomObject> objects(RomBytes rom, int layout) {
    int start =
        rom.follow(rom.follow(OPERAND) + 3 * Numbers.within("the layout", layout, 0, COUNT - 1));
    var objects = new ArrayList<RoomObject>();
    for (int at = start; rom.u16(at) != RoomObject.END; at += 3) {
      if (at / RomBytes.BANK != start / RomBytes.BANK) {
        throw new UserError(
            "layout %d, at %s, has no end".formatted(layout, Numbers.hex(start, 6)));
      }
      objects.add(RoomObject.of(rom, at, 1));
    }
    return objects;
  }

  /// Whether no wall parts the two upper quadrants, or the two at the `bottom`.
  public static boolean isWide(int layout, boolean bottom) {
    return layout == 4 || layout == 7 || layout == (bottom ? 5 : 6);
  }

  /// Whether no wall parts the two left quadrants, or the two on the `right`.
  public static boolean isTall(int layout, boolean right) {
    return layout == 1 || layout == 7 || layout == (right ? 2 : 3);
  }
}
