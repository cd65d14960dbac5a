package z3ed.dungeon.codec;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import z3ed.api.Numbers;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.dungeon.ChestRecord;
import z3ed.dungeon.Door;
import z3ed.dungeon.Layouts;
import z3ed.dungeon.ObjectRole;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;

/// What the game can load in one room. It checks none of this itself.
///
/// There is one fault for each thing too many, and none names a position, so that an edit may move
/// things or lessen an excess but not add to it.
public final class RoomLimits {
  /// Only so many doors have a bit that records them as open.
  public static final int DOORS_THAT_OPEN = 4;

  private static final int DOORS = 8;
  private static final int EXIT_MARKERS = 4;
  private static final int POTS = 16;
  private static final int LAST_EFFECT = 7;
  private static final int LAST_TAG = 0x3F;
  private static final int LAST_ITEM = 0x4B;

  private final String entry;
  private final Room room;
  private final List<Finding> findings = new ArrayList<>();

  private RoomLimits(String entry, Room room) {
    this.entry = entry;
    this.room = room;
  }

  public static List<Finding> check(Key<Room> key, Room room) {
    var limits = new RoomLimits(key.path(), room);
    limits.header();
    limits.objects();
    limits.doors();
    limits.count("pot item", room.pots().size(), POTS);
    return limits.findings;
  }

  private void header() {
    exists("effect", room.header().effect(), LAST_EFFECT);
    exists("tag", room.header().tag1(), LAST_TAG);
    exists("tag", room.header().tag2(), LAST_TAG);
    exists("layout", room.layout(), Layouts.COUNT - 1);
  }

  private void objects() {
    var taken =
        new EnumMap<ObjectRole, Integer>(
            Map.of(ObjectRole.MOVABLE, room.blocks().size() + room.torches().size()));
    var latest = new EnumMap<ObjectRole, RoomObject>(ObjectRole.class);
    for (RoomObject object : room.objects()) {
      ObjectRole role = ObjectRole.of(object);
      if (role == null) {
        continue;
      }
      taken.merge(role, ObjectRole.slots(object), Integer::sum);
      RoomObject before = latest.get(role);
      if (before == null || ObjectRole.turn(before) <= ObjectRole.turn(object)) {
        latest.put(role, object);
      } else if (role == ObjectRole.CHEST) {
        fault(
            "a chest comes after a big key lock; locks must come last, counting through layers 1, 2 and 3");
      } else {
        fault(
            "stairs %s come after stairs %s, counting through layers 1, 2 and 3, and take their slot"
                .formatted(Numbers.hex(object.id(), 3), Numbers.hex(before.id(), 3)));
      }
      if (object.isChest()) {
        chest(object);
      }
    }
    taken.forEach((role, count) -> count(role.noun(), count, role.limit()));
    for (ChestRecord spare : room.spareChests()) {
      warn("a chest record with item %s has no chest".formatted(Numbers.hex(spare.item(), 2)));
    }
  }

  private void chest(RoomObject chest) {
    Integer item = chest.item();
    if (item == null) {
      warn(
          "the chest at (%d, %d) has no record, so it cannot be opened"
              .formatted(chest.x(), chest.y()));
    } else if (item > LAST_ITEM) {
      warn(
          "a chest holds item %s, and the game's own end at %s"
              .formatted(Numbers.hex(item, 2), Numbers.hex(LAST_ITEM, 2)));
    }
    if (chest.wrongSize()) {
      warn(
          "the chest at (%d, %d) and its record differ on whether it is big"
              .formatted(chest.x(), chest.y()));
    }
  }

  private void doors() {
    int exits = 0;
    for (int i = 0; i < room.doors().size(); i++) {
      Door door = room.doors().get(i);
      if (door.type() % 2 != 0 || door.type() > Door.LAST_TYPE) {
        fault("the game has no door type " + Numbers.hex(door.type(), 2));
      }
      exists("door position", door.position(), Door.POSITIONS - 1);
      if (i >= DOORS_THAT_OPEN && door.opens()) {
        warn(
            "a door of type %s is not among the first %d, so it is never recorded as open"
                .formatted(Numbers.hex(door.type(), 2), DOORS_THAT_OPEN));
      }
      exits += door.type() == Door.EXIT_MARKER ? 1 : 0;
    }
    count("door", room.doors().size(), DOORS);
    count("exit marker", exits, EXIT_MARKERS);
  }

  private void exists(String what, int id, int last) {
    if (id > last) {
      fault(
          "the game has no %s %s; its last is %s"
              .formatted(what, Numbers.hex(id, 2), Numbers.hex(last, 2)));
    }
  }

  private void count(String noun, int count, int limit) {
    for (int rank = limit + 1; rank <= count; rank++) {
      fault("%s number %d is over the limit of %d in a room".formatted(noun, rank, limit));
    }
  }

  private void fault(String message) {
    findings.add(Finding.fault(entry, message));
  }

  private void warn(String message) {
    findings.add(Finding.warning(entry, message));
  }
}
