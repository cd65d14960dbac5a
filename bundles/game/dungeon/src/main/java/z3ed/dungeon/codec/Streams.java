package z3ed.dungeon.codec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.UserError;
import z3ed.api.rom.Pool;
import z3ed.api.rom.Rats;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Transaction;
import z3ed.api.rom.Usage;
import z3ed.dungeon.Room;
import z3ed.rom.layout.HyruleMagic;
import z3ed.rom.layout.Operand;
import z3ed.rom.layout.Places;

/// The rooms' [ObjectStream]s and the two pointers into each. The game draws a room by the first,
/// and asks the second about a neighbour's doors.
public final class Streams {
  /// The tables have more slots than there are rooms, and the game does read the spare ones' doors.
  static final int SLOTS = 320;

  private static final String NAME = "room objects";
  private static final Operand STARTS = Operand.address(0x00874C, 0);
  private static final Operand DOORS = Operand.address(0x00B6CC, 0);
  private static final Pool POOL =
      new Pool(
          NAME,
          Ranges.of(
              new Range(0x01EB05, 0x020000),
              new Range(0x050000, 0x053730),
              new Range(0x0F8780, 0x100000)),
          Pool.Reach.ONE_BANK,
          UnaryOperator.identity());

  private final RomBytes rom;
  private final int starts;
  private final int doors;
  private final Map<Integer, ObjectStream> byStart = new HashMap<>();
  private @Nullable SortedMap<Integer, Range> extents;

  public Streams(RomBytes rom) {
    this.rom = rom;
    starts = STARTS.target(rom, NAME);
    doors = DOORS.target(rom, "doors");
  }

  private int start(int slot) {
    return rom.follow(starts + 3 * slot);
  }

  ObjectStream read(int slot) {
    return byStart.computeIfAbsent(start(slot), start -> ObjectStream.at(rom, start));
  }

  private Range extent(int slot) {
    return Range.sized(start(slot), read(slot).bytes().size());
  }

  private SortedMap<Integer, Range> extents() {
    if (extents == null) {
      extents = findExtents();
    }
    return extents;
  }

  /// The stream of each room, and of each spare slot that still has one: ZScream leaves those
  /// pointing anywhere.
  private SortedMap<Integer, Range> findExtents() {
    var extents = new TreeMap<Integer, Range>();
    for (int room = 0; room < Room.COUNT; room++) {
      try {
        extents.put(room, extent(room));
      } catch (UserError e) {
        throw e.in(Room.key(room).path());
      }
    }
    for (int slot = Room.COUNT; slot < SLOTS; slot++) {
      try {
        Range extent = extent(slot);
        boolean known =
            POOL.regions().contains(extent)
                || Rats.isOurs(rom, extent)
                || extents.containsValue(extent);
        if (known && doorTarget(slot) == extent.start() + read(slot).doorsAt()) {
          extents.put(slot, extent);
        }
      } catch (UserError _) {
        // It has none.
      }
    }
    return extents;
  }

  /// -1 for an address outside the ROM.
  private int doorTarget(int slot) {
    try {
      return rom.follow(doors + 3 * slot);
    } catch (UserError _) {
      return -1;
    }
  }

  Ranges claims() {
    return Ranges.of(extents().values())
        .plus(Ranges.of(Range.sized(starts, 3 * SLOTS), Range.sized(doors, 3 * SLOTS)));
  }

  /// Throws [UserError] if the streams or their pointers are not where they seem to be.
  public void checkPlaces() {
    Places.checkPointers(rom, NAME, Range.sized(starts, 3 * SLOTS), 0x0F8000);
    Ranges stored = Ranges.of(extents().values());
    Places.checkBlocks(NAME, stored, POOL.regions().plus(HyruleMagic.heap(rom)));
    Places.checkTable(
        rom,
        "pointers to the doors",
        Range.sized(doors, 3 * SLOTS),
        Range.sized(0x0F83C0, 3 * SLOTS),
        () ->
            Places.most(
                IntStream.range(0, Room.COUNT).mapToObj(this::doorTarget).toList(),
                at -> at >= 0 && stored.contains(Range.sized(at, 1))));
  }

  /// Whether the door pointer of `room` leads to anything but its doors.
  public boolean isStale(int room) {
    return !rom.has(doorTarget(room), read(room).doorList());
  }

  /// Points the door pointer of `room` at its doors.
  public void repair(int room, Transaction tx) {
    tx.poke(doors + 3 * room, SnesAddress.of(start(room) + read(room).doorsAt()).bytes());
  }

  void write(Map<Integer, ObjectStream> changed, RomWriter out) {
    if (changed.isEmpty()) {
      return;
    }
    SortedMap<Integer, Range> extents = extents();
    var blocks = new ArrayList<Pool.Block>();
    extents.forEach((slot, at) ->
        blocks.add(
            new Pool.Block(at, changed.containsKey(slot) ? changed.get(slot).bytes() : null)));
    Iterator<Integer> offsets = out.store(POOL, blocks).iterator();

    var doorLists = new HashMap<Integer, Integer>();
    var disturbed = new ArrayList<Range>();
    var kept = new ArrayList<Range>();
    var repointed = new HashSet<>(changed.keySet());
    extents.forEach((slot, was) -> {
      int start = offsets.next();
      doorLists.put(slot, start + changed.getOrDefault(slot, read(slot)).doorsAt());
      if (start != was.start()) {
        out.write(starts + 3 * slot, SnesAddress.of(start).bytes());
        repointed.add(slot);
      }
      (repointed.contains(slot) ? disturbed : kept).add(was);
    });

    // A door pointer may also lead into another room's stream, and must not be left dangling there.
    Ranges gone = Ranges.of(disturbed).minus(Ranges.of(kept));
    int noDoors =
        requireNonNull(doorLists.get(0)) + changed.getOrDefault(0, read(0)).doorList().size() - 2;
    for (int slot = 0; slot < SLOTS; slot++) {
      int was = doorTarget(slot);
      int now = doorLists.getOrDefault(slot, noDoors);
      if (now != was
          && (repointed.contains(slot) || (was >= 0 && gone.overlaps(Range.sized(was, 2))))) {
        out.write(doors + 3 * slot, SnesAddress.of(now).bytes());
      }
    }
  }

  Usage usage() {
    return POOL.usage(rom, Ranges.of(extents().values()));
  }
}
