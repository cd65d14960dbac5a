package z3ed.dungeon.commands;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import z3ed.dungeon.ObjectRole;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.picture.Occupancy;

/// Adds, moves and removes a room's objects together with what the game ties to their rank or
/// position: chest records, the destinations of stairs, and the items under pots.
record ObjectEdits(Room.Parts room) {
  /// A move in the order of drawing. What is drawn last is in front.
  enum Order {
    FRONT,
    FORWARD,
    BACKWARD,
    BACK
  }

  /// Puts `object` last on `layer`, or as late as the order of chests and stairs allows. Returns
  /// its rank within its role.
  int add(RoomObject object, Layer layer) {
    List<RoomObject> objects = room.objects;
    int earliest = 0;
    int latest = objects.size();
    for (int i = objects.size() - 1; i >= 0; i--) {
      if (isRanked(object) && ObjectRole.of(objects.get(i)) == ObjectRole.of(object)) {
        if (turn(objects.get(i)) > turn(object)) {
          latest = i;
        } else {
          earliest = Math.max(earliest, i + 1);
        }
      }
    }
    // Coming after its peers also keeps their ranks, which saved games rely on.
    int list =
        endOf(layer.list) < earliest && endOf(layer.otherList - 1) <= latest
            ? layer.otherList
            : layer.list;
    int index = Math.clamp(latest, endOf(list - 1), endOf(list));
    objects.add(index, object.at(object.x(), object.y(), list));
    if (ObjectRole.of(object) == ObjectRole.STAIRS) {
      rotateStairs(rank(index), 1);
    }
    return rank(index);
  }

  /// With it goes the item under it.
  void remove(int index) {
    hidden(index).forEach(room.pots::remove);
    takeOut(index);
  }

  /// On its own layer it keeps its place in the order of drawing.
  void move(int index, int x, int y, @Nullable Layer layer) {
    RoomObject object = room.objects.get(index);
    boolean lower = layer == null ? object.lower() : layer.isLower();
    List<Pot> hidden = hidden(index);
    room.pots.replaceAll(pot ->
        hidden.contains(pot)
            ? pot.at(pot.x() + x - object.x(), pot.y() + y - object.y(), lower)
            : pot);
    RoomObject moved = object.at(x, y, object.layer());
    if (layer == null || layer.list == object.layer() || layer.otherList == object.layer()) {
      room.objects.set(index, moved);
    } else {
      takeOut(index);
      var _ = add(moved, layer);
    }
  }

  /// Moves it within its layer, and returns its new index. It stops short of another chest or
  /// flight of stairs, as to pass one would change both their ranks.
  int reorder(int index, Order order, Consumer<String> warn) {
    List<RoomObject> objects = room.objects;
    RoomObject object = objects.get(index);
    int step = order == Order.FRONT || order == Order.FORWARD ? 1 : -1;
    int at = index;
    while (at + step >= endOf(object.layer() - 1) && at + step < endOf(object.layer())) {
      if (isRanked(object) && ObjectRole.of(objects.get(at + step)) == ObjectRole.of(object)) {
        RoomObject other = objects.get(at + step);
        warn.accept(
            "it stops short of the %s at (%d, %d), as the game tells the two apart by their order"
                .formatted(requireNonNull(ObjectRole.of(other)).noun(), other.x(), other.y()));
        break;
      }
      Collections.swap(objects, at, at + step);
      at += step;
      if (order == Order.FORWARD || order == Order.BACKWARD) {
        break;
      }
    }
    return at;
  }

  /// The index of the pot over `item`, unless that is one of a row or part of something larger.
  OptionalInt potOver(Pot item) {
    return covers(room.objects, item).stream()
        .filter(i -> ObjectRole.slots(room.objects.get(i)) == 1)
        .mapToInt(Integer::intValue)
        .max();
  }

  /// The indexes of the objects that have something to lift at the place of `item`.
  static List<Integer> covers(List<RoomObject> objects, Pot item) {
    return IntStream.range(0, objects.size())
        .filter(i -> covers(objects.get(i), item))
        .boxed()
        .toList();
  }

  private static boolean covers(RoomObject object, Pot item) {
    if (ObjectRole.of(object) != ObjectRole.MOVABLE || object.lower() != item.lower()) {
      return false;
    }
    // A row or a large block is made of squares of two tiles.
    boolean aligned = (item.x() - object.x()) % 2 == 0 && (item.y() - object.y()) % 2 == 0;
    return object.isAt(item)
        || (aligned
            && ObjectRole.slots(object) > 1
            && Occupancy.extent(object).contains(item.x(), item.y()));
  }

  /// The items that only the object at `index` covers.
  private List<Pot> hidden(int index) {
    return room.pots.stream()
        .filter(pot -> covers(room.objects, pot).equals(List.of(index)))
        .toList();
  }

  private void takeOut(int index) {
    if (ObjectRole.of(room.objects.get(index)) == ObjectRole.STAIRS) {
      rotateStairs(rank(index), -1);
    }
    room.objects.remove(index);
  }

  /// Keeps each flight's destination with it when one joins or leaves at `rank`. That one's own is
  /// the first that no other uses.
  private void rotateStairs(int rank, int distance) {
    var destinations = new ArrayList<>(room.header.stairs());
    int flights =
        (int)
            room.objects.stream()
                .filter(object -> ObjectRole.of(object) == ObjectRole.STAIRS)
                .count();
    if (rank < RoomHeader.STAIRS) {
      Collections.rotate(
          destinations.subList(rank, Math.min(flights, RoomHeader.STAIRS)), distance);
      room.header = room.header.withStairs(destinations);
    }
  }

  private int rank(int index) {
    ObjectRole role = ObjectRole.of(room.objects.get(index));
    return (int)
        room.objects.stream().limit(index).filter(object -> ObjectRole.of(object) == role).count();
  }

  private int endOf(int list) {
    return (int) room.objects.stream().filter(object -> object.layer() <= list).count();
  }

  private static boolean isRanked(RoomObject object) {
    return ObjectRole.of(object) == ObjectRole.CHEST || ObjectRole.of(object) == ObjectRole.STAIRS;
  }

  /// A chest with no record must follow those that have one.
  private static int turn(RoomObject object) {
    return 2 * ObjectRole.turn(object) + (object.isChest() && object.item() == null ? 1 : 0);
  }
}
