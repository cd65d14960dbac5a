package z3ed.demo;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.SnesAddress;
import z3ed.api.picture.Box;
import z3ed.dungeon.Layouts;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;

/// The demo's eight layouts. Each is the chambers that the camera expects, with ceiling between.
final class Walls {
  /// The clean game's place is too small for them. The rest of this bank holds the headers.
  private static final int PLACE = 0x02F000;

  private static final int QUADRANT = Room.SIDE / 2;

  private final List<RoomObject> objects = new ArrayList<>();

  private Walls(int layout) {
    for (int quadrant = 0; quadrant < 4; quadrant++) {
      int column = quadrant % 2;
      int row = quadrant / 2;
      int wide = Layouts.isWide(layout, row == 1) ? 2 : 1;
      int tall = Layouts.isTall(layout, column == 1) ? 2 : 1;
      if (column + wide <= 2 && row + tall <= 2) {
        chamber(new Box(column, row, wide, tall).times(QUADRANT));
      }
    }
  }

  static void lay(Skeleton skeleton) {
    int at = PLACE;
    for (int layout = 0; layout < Layouts.COUNT; layout++) {
      Bytes list =
          Bytes.join(new Walls(layout).objects.stream().map(RoomObject::bytes).toList())
              .concat(Bytes.words(RoomObject.END));
      skeleton.put(DungeonTables.LAYOUT_POINTERS + 3 * layout, SnesAddress.of(at).bytes());
      skeleton.put(at, list);
      at += list.size();
    }
  }

  private void chamber(Box box) {
    int right = box.x() + box.width();
    int bottom = box.y() + box.height();
    for (int x = box.x(); x < right; x += 16) {
      add(0x0C0, x, box.y(), 12);
      add(0x000, x, bottom - 2, 8);
    }
    for (int y = box.y(); y < bottom; y += 16) {
      add(0x060, box.x(), y, 8);
      add(0x060, right - 2, y, 8);
    }
    // Size 0 is the length of a whole room.
    int across = box.width() > QUADRANT ? 0 : 10;
    int down = box.height() > QUADRANT ? 0 : 9;
    add(0x001, box.x() + 6, box.y() + 4, across);
    add(0x002, box.x() + 6, bottom - 6, across);
    add(0x061, box.x() + 2, box.y() + 8, down);
    add(0x062, right - 6, box.y() + 8, down);
    for (int corner = 0; corner < 4; corner++) {
      add(
          0x100 + corner,
          corner < 2 ? box.x() + 2 : right - 6,
          corner % 2 == 0 ? box.y() + 4 : bottom - 6,
          0);
    }
  }

  private void add(int id, int x, int y, int size) {
    objects.add(new RoomObject(id, x, y, size, 1));
  }
}
