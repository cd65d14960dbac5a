package z3ed.editors.dungeon;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.stream.IntStream;
import z3ed.api.picture.Box;
import z3ed.api.rom.Entry;
import z3ed.dungeon.Block;
import z3ed.dungeon.Door;
import z3ed.dungeon.Entrance;
import z3ed.dungeon.Placed;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.Torch;
import z3ed.dungeon.picture.Occupancy;
import z3ed.dungeon.shape.Doorways;
import z3ed.dungeon.shape.Shapes;
import z3ed.editors.parts.Markers;
import z3ed.sprite.Sprite;

/// Something in a room, as it was at one time. Places and distances are in the room's pixels.
sealed interface Thing {
  int TILE = 8;

  Kind kind();

  /// Its rank within its kind, which its commands take.
  int index();

  Object value();

  Box place();

  /// The list of objects that it is shown and hidden with.
  int layer();

  /// At the nearest position that it can have.
  Thing movedBy(int right, int down);

  default boolean covers(Point point) {
    return place().contains(point.x, point.y);
  }

  default Rectangle bounds() {
    return Markers.rectangle(place());
  }

  /// At its next position that way, if there is one.
  default Thing nudged(int right, int down) {
    return IntStream.range(1, Room.SIDE)
        .mapToObj(tiles -> movedBy(right * tiles * TILE, down * tiles * TILE))
        .filter(moved -> !moved.equals(this))
        .findFirst()
        .orElse(this);
  }

  /// What stays where it is may lie past `last`, as some hacks have it.
  private static int shifted(int at, int pixels, int step, int last) {
    int steps = Math.round((float) pixels / step);
    return steps == 0 ? at : Math.clamp((long) at + steps, 0, last);
  }

  /// An object, a pot's item, a torch or a push block.
  record Tiled(Kind kind, int index, Placed value, Box place) implements Thing {
    Tiled(Kind kind, int index, Placed value) {
      this(
          kind,
          index,
          value,
          (value instanceof RoomObject object ? Occupancy.extent(object) : Occupancy.square(value))
              .times(TILE));
    }

    @Override
    public int layer() {
      return value.layer();
    }

    @Override
    public boolean covers(Point point) {
      return Thing.super.covers(point)
          && (!(value instanceof RoomObject object)
              || Shapes.covers(object, point.x / TILE, point.y / TILE)
              || Shapes.extent(object).isEmpty());
    }

    @Override
    public Thing movedBy(int right, int down) {
      int x = shifted(value.x(), right, TILE, Room.SIDE - 2);
      int y = shifted(value.y(), down, TILE, Room.SIDE - 2);
      return as(
          switch (value) {
            case RoomObject object -> object.at(x, y, object.layer());
            case Pot pot -> pot.at(x, y, pot.lower());
            case Torch torch -> torch.at(x, y, torch.lower());
            case Block block -> block.at(x, y, block.lower());
          });
    }

    Thing as(Placed changed) {
      return new Tiled(kind, index, changed);
    }
  }

  /// A sprite or an overlord.
  record Actor(int index, Sprite value) implements Thing {
    @Override
    public Kind kind() {
      return Kind.SPRITE;
    }

    @Override
    public Box place() {
      return Occupancy.square(value).times(TILE);
    }

    @Override
    public int layer() {
      return value.lower() ? 2 : 1;
    }

    @Override
    public Thing movedBy(int right, int down) {
      int last = Room.SIDE / 2 - 1;
      return new Actor(
          index,
          value.at(
              shifted(value.x(), right, 2 * TILE, last), shifted(value.y(), down, 2 * TILE, last)));
    }
  }

  record Doorway(int index, Door value) implements Thing {
    @Override
    public Kind kind() {
      return Kind.DOOR;
    }

    @Override
    public Box place() {
      return Doorways.place(value.wall(), value.position()).times(TILE);
    }

    @Override
    public int layer() {
      return value.layer();
    }

    @Override
    public boolean covers(Point point) {
      return Doorways.places(value).stream()
          .anyMatch(side -> side.times(TILE).contains(point.x, point.y));
    }

    @Override
    public Thing movedBy(int right, int down) {
      return new Doorway(index, Doorways.moved(value, (double) right / TILE, (double) down / TILE));
    }
  }

  /// Where an entrance or a spawn point puts the player.
  record Arrival(int index, Entry<Entrance> value) implements Thing {
    @Override
    public Kind kind() {
      return Kind.ENTRANCE;
    }

    boolean isSpawnPoint() {
      return Entrance.isSpawnPoint(value.key());
    }

    @Override
    public Box place() {
      return new Box(value.value().x(), value.value().y(), 2 * TILE, 2 * TILE);
    }

    @Override
    public int layer() {
      return value.value().layer() >> 4 == 0 ? 1 : 2;
    }

    @Override
    public Thing movedBy(int right, int down) {
      Entrance way = value.value();
      int last = Entrance.ROOM_SIDE - 2 * TILE;
      int x = shifted(way.x(), TILE * Math.round((float) right / TILE), 1, last);
      int y = shifted(way.y(), TILE * Math.round((float) down / TILE), 1, last);
      // Only the position is used: the command sets the camera for the room's own layout.
      return x == way.x() && y == way.y()
          ? this
          : new Arrival(index, new Entry<>(value.key(), way.at(way.room(), x, y, 0)));
    }
  }
}
