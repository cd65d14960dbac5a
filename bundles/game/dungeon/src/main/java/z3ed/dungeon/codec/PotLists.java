package z3ed.dungeon.codec;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.UserError;
import z3ed.api.rom.Pool;
import z3ed.api.rom.Rats;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.rom.layout.Operand;
import z3ed.rom.layout.Places;

/// What lies under each room's pots. The pointers hold no bank, so the lists move all together.
/// Their pointers go before them, which is how ZScream expects it.
final class PotLists {
  private static final String NAME = "pot items";
  private static final Operand TABLE = Operand.address(0x00E6C2, 0);
  private static final Operand BANK = Operand.bank(0x00E6C8);
  private static final int POINTERS = 2 * Streams.SLOTS;
  private static final int RECORD = 3;
  private static final Range HOME = new Range(0x00DB69, 0x00E6B2);

  /// Enough for every room to have all that it may. ZScream writes a moved table without asking
  /// where it ends.
  private static final int ROOMY = 0x4000;

  private final RomBytes rom;
  private final int table;
  private final int bank;

  PotLists(RomBytes rom) {
    this.rom = rom;
    table = TABLE.target(rom, NAME);
    bank = BANK.value(rom, NAME);
  }

  private Range extent(int room) {
    int start = rom.follow(table + 2 * room, bank);
    for (int at = start; (at + 1) / RomBytes.BANK == start / RomBytes.BANK; at += RECORD) {
      if (rom.u16(at) == EndMark.WORD) {
        return new Range(start, at + 2);
      }
    }
    throw new UserError("the pot items at %s have no end".formatted(Numbers.hex(start, 6)));
  }

  private List<Range> extents() {
    return IntStream.range(0, Room.COUNT).mapToObj(this::extent).toList();
  }

  List<Pot> read(int room) {
    Range list = extent(room);
    var pots = new ArrayList<Pot>();
    for (int at = list.start(); at + RECORD < list.end(); at += RECORD) {
      pots.add(Pot.of(rom.u16(at), rom.u8(at + 2)));
    }
    return pots;
  }

  static Bytes encode(List<Pot> pots) {
    return Bytes.join(
            pots.stream()
                .map(pot ->
                    Bytes.words(EndMark.notEnd("a pot", pot.word())).concat(Bytes.of(pot.item())))
                .toList())
        .concat(Bytes.words(EndMark.WORD));
  }

  private Ranges stored() {
    return Ranges.of(extents()).plus(Range.sized(table, POINTERS));
  }

  /// The place that is the table's to fill. ZScream leaves old lists in the part that it does not
  /// use.
  private Range area(Ranges stored) {
    if (table == HOME.start() && (bank & 0x7F) == SnesAddress.of(table).bank()) {
      return HOME;
    } else if (Rats.isOurs(rom, Range.sized(table, ROOMY))) {
      return Range.sized(table, ROOMY);
    }
    return stored
        .intersect(new Range(table, (table / RomBytes.BANK + 1) * RomBytes.BANK))
        .runs()
        .getFirst();
  }

  Ranges claims() {
    Ranges stored = stored();
    return stored.plus(Ranges.of(area(stored), TABLE.range(), BANK.range()));
  }

  void checkPlaces() {
    Places.checkBanked(
        rom,
        NAME,
        Range.sized(table, POINTERS),
        HOME.start(),
        Ranges.of(extents()),
        Ranges.of(HOME),
        this::makeSense);
  }

  /// Padding reads as empty lists, and code as items with spare bits.
  private boolean makeSense() {
    List<Pot> pots =
        IntStream.range(0, Room.COUNT).mapToObj(this::read).flatMap(List::stream).toList();
    return pots.isEmpty()
        ? table / RomBytes.BANK == (bank & 0x7F)
        : Places.most(pots, pot -> pot.spareBits() == 0);
  }

  void write(Map<Integer, Bytes> changed, RomWriter out) {
    List<Range> extents = extents();
    if (Overlapping.writeInPlace(rom, extents, changed, out)) {
      return;
    }
    var lists = new ArrayList<Bytes>();
    var offsets = new HashMap<Integer, Integer>();
    // Rooms that shared a list go on sharing it.
    var keptAt = new HashMap<Range, Integer>();
    int end = POINTERS;
    for (int room = 0; room < Room.COUNT; room++) {
      Bytes list = changed.getOrDefault(room, rom.slice(extents.get(room)));
      if (list.size() > 2) {
        Integer twin =
            changed.containsKey(room) ? null : keptAt.putIfAbsent(extents.get(room), end);
        offsets.put(room, requireNonNullElse(twin, end));
        if (twin == null) {
          lists.add(list);
          end += list.size();
        }
      }
    }
    Bytes packed = lists.isEmpty() ? encode(List.of()) : Bytes.join(lists);
    int size = POINTERS + packed.size();
    int at = makeRoom(size, out);
    // Slots with no items lead to the last list's end mark.
    out.write(
        at,
        Bytes.words(
                IntStream.range(0, Streams.SLOTS)
                    .map(slot -> SnesAddress.of(at + offsets.getOrDefault(slot, size - 2)).value())
                    .toArray())
            .concat(packed));
  }

  /// Blanks the table's place, and returns one for `size` bytes that the operands lead to. A list
  /// that lies elsewhere is left, as it may be a stray pointer's, and really someone's code.
  private int makeRoom(int size, RomWriter out) {
    Ranges stored = stored();
    Range area = area(stored);
    int at = table;
    if (size <= area.size()) {
      stored
          .intersect(area)
          .runs()
          .forEach(run -> out.write(run.start(), Bytes.generate(run.size(), _ -> 0xFF)));
    } else {
      var pool = new Pool(NAME, Ranges.NONE, Pool.Reach.ONE_BANK, UnaryOperator.identity());
      at =
          out.store(
                  pool,
                  List.of(new Pool.Block(area, Bytes.generate(Math.max(size, ROOMY), _ -> 0xFF))))
              .getFirst();
      TABLE.point(at, out);
      out.announceMove(NAME, at);
    }
    if ((bank & 0x7F) != at / RomBytes.BANK) {
      BANK.set(SnesAddress.of(at).bank(), out);
    }
    return at;
  }

  Usage usage() {
    Ranges stored = stored();
    return new Usage(
        NAME, "bytes", stored.size() - POINTERS, Ranges.of(area(stored)).minus(stored).size());
  }
}
