package z3ed.dungeon.codec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.dungeon.ChestRecord;
import z3ed.dungeon.Door;
import z3ed.dungeon.ObjectRole;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.dungeon.RoomObject;

/// The 296 rooms. Each is one entry, and a write touches only the tables whose part of it changed.
@Service(RomCodec.class)
public final class RoomCodec implements RomCodec<Room> {
  private static final Range MESSAGES = Range.sized(0x03F61D, 2 * Room.COUNT);

  @Override
  public String name() {
    return "rooms";
  }

  @Override
  public Class<Room> type() {
    return Room.class;
  }

  @Override
  public String title(Key<Room> key, Names names) {
    return "room " + names.describe("room", key.id(), 3);
  }

  private record Flight(RoomObject stairs, RoomHeader.Destination leadsTo) {}

  private record Cover(RoomObject object, List<Integer> hides) {}

  @Override
  public List<Record> pairs(Room room) {
    var pairs = new ArrayList<Record>();
    Iterator<RoomHeader.Destination> destinations = room.header().stairs().iterator();
    for (RoomObject object : room.objects()) {
      ObjectRole role = ObjectRole.of(object);
      if (role == ObjectRole.STAIRS && destinations.hasNext()) {
        pairs.add(new Flight(object, destinations.next()));
      } else if (role == ObjectRole.MOVABLE) {
        pairs.add(
            new Cover(object, room.pots().stream().filter(object::isAt).map(Pot::item).toList()));
      }
    }
    return pairs;
  }

  @Override
  public Decoded<Room> open(RomBytes rom) {
    return new Rooms(rom);
  }

  private static final class Rooms implements Decoded<Room> {
    private final RomBytes rom;
    private final Streams streams;
    private final Headers headers;
    private final PotLists pots;
    private final RoomTable chests;
    private final RoomTable blocks;
    private final RoomTable torches;
    private final RoomTable pits;
    private final Map<Integer, Room> decoded = new HashMap<>();

    Rooms(RomBytes rom) {
      this.rom = rom;
      streams = new Streams(rom);
      headers = new Headers(rom);
      pots = new PotLists(rom);
      chests = new RoomTable(rom, TableFormat.CHESTS);
      blocks = new RoomTable(rom, TableFormat.BLOCKS);
      torches = new RoomTable(rom, TableFormat.TORCHES);
      pits = new RoomTable(rom, TableFormat.PITS);
    }

    @Override
    public List<Key<Room>> keys() {
      return Key.upTo(Room.COUNT, Room::key);
    }

    @Override
    public Room read(Key<Room> key) {
      return room(Numbers.within("a room", key.id(), 0, Room.COUNT - 1));
    }

    private Room room(int id) {
      try {
        return decoded.computeIfAbsent(id, this::decode);
      } catch (UserError e) {
        throw e.in(Room.key(id).path());
      }
    }

    private Room decode(int id) {
      ObjectStream stream = streams.read(id);
      var objects = new ArrayList<RoomObject>();
      var doors = new ArrayList<Door>();
      stream.decode(objects, doors);
      List<ChestRecord> spare = Rows.fillChests(objects, chests.rows(id));
      int floors = stream.bytes().u8(0);
      int layout = stream.bytes().u8(1);
      return new Room(
          headers.read(id),
          floors & 15,
          floors >> 4,
          layout >> 2,
          layout & 3,
          rom.u16(MESSAGES.start() + 2 * id),
          !pits.rows(id).isEmpty(),
          objects,
          doors,
          pots.read(id),
          Rows.torches(torches.rows(id)),
          Rows.blocks(blocks.rows(id)),
          spare);
    }

    @Override
    public Ranges claims() {
      return Stream.of(
              streams.claims(),
              headers.claims(),
              pots.claims(),
              chests.claims(),
              blocks.claims(),
              torches.claims(),
              pits.claims())
          .reduce(Ranges.of(MESSAGES), Ranges::plus);
    }

    @Override
    public void checkPlaces() {
      streams.checkPlaces();
      headers.checkPlaces();
      pots.checkPlaces();
      List.of(chests, blocks, torches, pits).forEach(RoomTable::checkPlace);
    }

    @Override
    public void write(SortedMap<Key<Room>, Room> changed, RomWriter out) {
      // The headers go first, while the place that ZScream has for them is sure to be blank.
      headers.write(differing(changed, (_, room) -> room.header().bytes()), out);
      pots.write(differing(changed, (_, room) -> PotLists.encode(room.pots())), out);
      chests.write(differing(changed, Rows::ofChests), out);
      blocks.write(differing(changed, Rows::ofBlocks), out);
      torches.write(differing(changed, Rows::ofTorches), out);
      pits.write(differing(changed, Rows::ofPits), out);
      streams.write(
          differing(changed, (id, room) -> ObjectStream.of(room, streams.read(id).marked())), out);
      differing(changed, (_, room) -> Bytes.words(room.message()))
          .forEach((id, word) -> out.write(MESSAGES.start() + 2 * id, word));
    }

    /// The `part` of each room in which that is not what is stored.
    private <T> SortedMap<Integer, T> differing(
        SortedMap<Key<Room>, Room> changed, BiFunction<Integer, Room, T> part) {
      var parts = new TreeMap<Integer, T>();
      changed.forEach((key, room) -> {
        T stored = part.apply(key.id(), read(key));
        try {
          T wanted = part.apply(key.id(), room);
          if (!wanted.equals(stored)) {
            parts.put(key.id(), wanted);
          }
        } catch (UserError e) {
          throw e.in(key.path());
        }
      });
      return parts;
    }

    @Override
    public List<Finding> check(Key<Room> key, Room room) {
      return RoomLimits.check(key, room);
    }

    @Override
    public List<Finding> checkAll() {
      var findings = new ArrayList<Finding>();
      int doorless = 0;
      for (int id = 0; id < Room.COUNT; id++) {
        Key<Room> key = Room.key(id);
        findings.addAll(RoomLimits.validate(key, room(id)));
        if (!streams.isStale(id)) {
          continue;
        }
        if (streams.read(id).marked() || !room(id).doors().isEmpty()) {
          findings.add(
              Finding.fault(
                  key.path(),
                  "its door pointer is stale, so its neighbours will misread its doors; `z3ed dungeon repair` mends it"));
        } else {
          doorless++;
        }
      }
      if (doorless > 0) {
        // ZScream writes no door marker for such a room, searches for one all the same, and stops
        // at the first objects.
        findings.add(
            Finding.warning(
                "dungeon/room",
                "the door pointer is stale in %s with no doors, as ZScream leaves it; `z3ed dungeon repair` mends that"
                    .formatted(Numbers.count(doorless, "room"))));
      }
      return findings;
    }

    @Override
    public List<Usage> usage() {
      return List.of(
          streams.usage(),
          headers.usage(),
          chests.usage(),
          pots.usage(),
          torches.usage(),
          blocks.usage(),
          pits.usage());
    }
  }
}
