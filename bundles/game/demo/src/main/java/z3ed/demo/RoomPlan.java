package z3ed.demo;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Block;
import z3ed.dungeon.Door;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.Torch;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;

/// One of the demo's rooms while it is furnished. Positions are in 8-pixel tiles, for sprites too.
final class RoomPlan {
  private final int id;
  private final int layout;
  private final int palette;
  private final List<RoomObject> objects = new ArrayList<>();
  private final List<Door> doors = new ArrayList<>();
  private final List<Pot> pots = new ArrayList<>();
  private final List<Torch> torches = new ArrayList<>();
  private final List<Block> blocks = new ArrayList<>();
  private final List<Sprite> sprites = new ArrayList<>();
  private int stairsTo;
  private int tag;
  private int message;

  RoomPlan(int id, int layout, int palette) {
    this.id = id;
    this.layout = layout;
    this.palette = palette;
  }

  /// The same object at each of the pairs of x and y in `places`.
  RoomPlan put(int object, int size, int... places) {
    return each(places, (x, y) -> objects.add(new RoomObject(object, x, y, size, 1)));
  }

  RoomPlan chest(int object, int item, int x, int y) {
    objects.add(new RoomObject(object, x, y, 0, 1).holding(item));
    return this;
  }

  /// Pots, with `item` under the first.
  RoomPlan pots(int item, int... places) {
    pots.add(new Pot(item, places[0], places[1]));
    return put(RoomObject.POT, 0, places);
  }

  RoomPlan torches(boolean lit, int... places) {
    return each(places, (x, y) -> torches.add(new Torch(x, y, false, lit, 0)));
  }

  RoomPlan blocks(int... places) {
    return each(places, (x, y) -> blocks.add(new Block(x, y)));
  }

  RoomPlan enemies(int sprite, int... places) {
    return each(places, (x, y) -> sprites.add(new Sprite(sprite, x / 2, y / 2)));
  }

  /// The last enemy drops a small key.
  RoomPlan withKey() {
    sprites.add(sprites.removeLast().dropping(Sprite.Drop.SMALL_KEY));
    return this;
  }

  RoomPlan door(int type, Door.Wall wall, int position) {
    doors.add(new Door(type, wall, position));
    return this;
  }

  RoomPlan stairs(int object, int x, int y, int to) {
    stairsTo = to;
    return put(object, 0, x, y);
  }

  RoomPlan tag(int roomTag) {
    tag = roomTag;
    return this;
  }

  RoomPlan says(int id) {
    message = id;
    return this;
  }

  private RoomPlan each(int[] places, BiConsumer<Integer, Integer> add) {
    for (int i = 0; i < places.length; i += 2) {
      add.accept(places[i], places[i + 1]);
    }
    return this;
  }

  void writeTo(Transaction tx) {
    var nowhere = new RoomHeader.Destination(0, 0);
    List<RoomHeader.Destination> stairs =
        List.of(new RoomHeader.Destination(stairsTo, 0), nowhere, nowhere, nowhere);
    var header = new RoomHeader(0, 0, false, palette, 0, 0, 0, tag, 0, nowhere, stairs, 0);
    tx.put(
        Room.key(id),
        new Room(
            header, 0, 0, layout, 0, message, false, objects, doors, pots, torches, blocks,
            List.of()));
    tx.put(SpriteList.ofRoom(id), new SpriteList(sprites, 0));
  }
}
