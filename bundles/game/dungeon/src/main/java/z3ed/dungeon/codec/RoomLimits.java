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
import z3ed.dungeon.Placed;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;

/// What the game can load in one room. It checks none of this itself.
///
/// There is one fault for each thing too many, and none names a position, so that an edit may move
/// things or lessen an excess but not add to it.
public final class RoomLimits {
  /// Only so many doors have a bit that records them as open.
  public static final int DOORS_THAT_OPEN = 4;

  private static final int EXIT_MARKERS = 4;
  private static final int LAST_EFFECT = 7;
  private static final int LAST_TAG = 0x3F;
  private static final int LAST_ITEM = 0x4B;

  private final String entry;
  private final Room room;
  private final List<Finding> findings = new ArrayList<>();

  /// The severity of the rules that the clean game may itself break: the disassembly does not list
  /// its objects.
  private final Finding.Severity unproven;

  private RoomLimits(Key<Room> key, Room room, Finding.Severity unproven) {
    this.entry = key.path();
    this.room = room;
    this.unproven = unproven;
  }

  /// For an edit, which may break no rule.
  public static List<Finding> check(Key<Room> key, Room room) {
    return new RoomLimits(key, room, Finding.Severity.FAULT).all();
  }

  /// For a room as it is found, which may be the clean game's.
  static List<Finding> validate(Key<Room> key, Room room) {
    return new RoomLimits(key, room, Finding.Severity.WARNING).all();
  }

  private List<Finding> all() {
    header();
    objects();
    doors();
    count("pot item", room.pots().size(), Room.MOST_POTS, Finding.Severity.FAULT);
    stacked(room.pots(), "two items are hidden at (%d, %d), and the game finds only the first");
    return findings;
  }

  /// Two edits that each took the same free spot leave this when they are merged.
  private void stacked(List<? extends Placed> things, String message) {
    for (int i = 1; i < things.size(); i++) {
      Placed thing = things.get(i);
      for (int earlier = 0; earlier < i; earlier++) {
        if (thing.isAt(things.get(earlier))) {
          warn(message.formatted(thing.x(), thing.y()));
          break;
        }
      }
    }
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
    var fittings = new ArrayList<Placed>(room.blocks());
    fittings.addAll(room.torches());
    for (RoomObject object : room.objects()) {
      ObjectRole role = ObjectRole.of(object);
      if (role == null) {
        continue;
      }
      taken.merge(role, ObjectRole.slots(object), Integer::sum);
      fittings.add(object);
      RoomObject before = latest.get(role);
      if (before == null || ObjectRole.turn(before) <= ObjectRole.turn(object)) {
        latest.put(role, object);
      } else if (role == ObjectRole.CHEST) {
        fault(
            "a chest comes after a big key lock; locks must come last, counting through layers 1, 2 and 3");
      } else {
        report(
            unproven,
            "stairs %s come after a kind that must follow them, counting through layers 1, 2 and 3, and take its slot"
                .formatted(Numbers.hex(object.id(), 3)));
      }
      if (object.isChest()) {
        chest(object);
      }
    }
    taken.forEach((role, count) ->
        count(
            role.noun(),
            count,
            role.limit(),
            role == ObjectRole.CHEST || role == ObjectRole.STAIRS
                ? Finding.Severity.FAULT
                : unproven));
    stacked(fittings, "one chest, pot, block, torch or the like hides another at (%d, %d)");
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
    count("door", room.doors().size(), Room.MOST_DOORS, Finding.Severity.FAULT);
    count("exit marker", exits, EXIT_MARKERS, Finding.Severity.FAULT);
  }

  private void exists(String what, int id, int last) {
    if (id > last) {
      fault(
          "the game has no %s %s; its last is %s"
              .formatted(what, Numbers.hex(id, 2), Numbers.hex(last, 2)));
    }
  }

  private void count(String noun, int count, int limit, Finding.Severity severity) {
    for (int rank = limit + 1; rank <= count; rank++) {
      report(
          severity, "%s number %d is over the limit of %d in a room".formatted(noun, rank, limit));
    }
  }

  private void fault(String message) {
    report(Finding.Severity.FAULT, message);
  }

  private void warn(String message) {
    report(Finding.Severity.WARNING, message);
  }

  private void report(Finding.Severity severity, String message) {
    findings.add(new Finding(severity, entry, message));
  }
}
