package z3ed.dungeon.shape;

import java.util.Optional;
import z3ed.api.picture.Box;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;

/// The shapes of a room's floors and objects, as in a new game. What the game shows only later,
/// such as a hidden chest, is drawn too.
public final class Shapes {
  private Shapes() {}

  /// Draws an object. The pen is at its position, on its layer, and on its tile data.
  public static void object(Pen pen, int id, int size) {
    if (id < 0xC0) {
      Runs.draw(pen, id, size);
    } else if (id < 0x100) {
      Areas.draw(pen, id, size / 4, size % 4);
    } else {
      Furnishings.draw(pen, id);
    }
  }

  /// The tiles that an object covers, or nothing if it is invisible. Some begin above or to the
  /// left of their position.
  public static Optional<Box> extent(RoomObject object) {
    return alone(object).extent();
  }

  /// Whether it puts a tile at that place of the room. A diagonal wall leaves most of its extent
  /// bare.
  public static boolean covers(RoomObject object, int x, int y) {
    return alone(object).isDrawn(x, y);
  }

  private static Layers alone(RoomObject object) {
    var layers = new Layers(_ -> 0);
    object(layers.pen().at(object.x(), object.y()), object.id(), object.size());
    return layers;
  }

  /// Draws a push block or a torch, which have the shape of a plain tile16.
  public static void block(Pen pen, int data) {
    pen.from(data).columns(2, 2, 0);
  }

  /// Covers the pen's layer with a floor pattern.
  public static void floor(Pen pen, int floor) {
    pen.home()
        .from(TileData.floor(floor))
        .across(Room.SIDE / 4, 4)
        .down(Room.SIDE / 2, 2)
        .rows(4, 2, 0);
  }
}
