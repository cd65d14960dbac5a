package z3ed.dungeon.codec;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.rom.Pool;
import z3ed.api.rom.Rats;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.rom.layout.BankedTable;
import z3ed.rom.layout.Places;

/// What lies under each room's pots. The pointers hold no bank, so the lists move all together.
/// Their pointers go before them, which is how ZScream expects it.
final class PotLists {
  private static final String NAME = "pot items";

  private static final int POINTERS = 2 * Streams.SLOTS;

  private static final Range HOME = new Range(0x00DB69, 0x00E6B2);

  /// Enough for every room to have all that it may. ZScream writes a moved table without asking
  /// where it ends.
  private static final int ROOMY = 0x4000;

  private final RomBytes rom;
  private final BankedTable table;

  PotLists(RomBytes rom) {
    this.rom = rom;
    table = new BankedTable(rom, NAME, 0x00E6C2, 0x00E6C8);
  }

  private List<Range> extents() {
    return IntStream.range(0, Room.COUNT).mapToObj(table::list).toList();
  }

  List<Pot> read(int room) {
    Range list = table.list(room);
    var pots = new ArrayList<Pot>();
    for (int at = list.start();
        at + BankedTable.END.size() < list.end();
        at += BankedTable.RECORD) {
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
        .concat(BankedTable.END);
  }

  private Ranges stored() {
    return Ranges.of(extents()).plus(Range.sized(table.start(), POINTERS));
  }

  /// The place that is the table's to fill. ZScream leaves old lists in the part that it does not
  /// use.
  private Range area(Ranges stored) {
    int start = table.start();
    if (start == HOME.start() && table.leadsNear(start)) {
      return HOME;
    } else if (Rats.isOurs(rom, Range.sized(start, ROOMY))) {
      return Range.sized(start, ROOMY);
    }
    return stored
        .intersect(new Range(start, (start / RomBytes.BANK + 1) * RomBytes.BANK))
        .runs()
        .getFirst();
  }

  Ranges claims() {
    Ranges stored = stored();
    return stored.plus(area(stored)).plus(table.operands());
  }

  void checkPlaces() {
    table.checkPlaces(
        Range.sized(HOME.start(), POINTERS),
        Ranges.of(extents()),
        Ranges.of(HOME),
        this::makeSense);
  }

  /// Padding reads as empty lists, and code as items with spare bits.
  private boolean makeSense() {
    List<Pot> pots =
        IntStream.range(0, Room.COUNT).mapToObj(this::read).flatMap(List::stream).toList();
    return pots.isEmpty()
        ? table.leadsNear(table.start())
        : Places.most(pots, pot -> pot.spareBits() == 0);
  }

  void write(Map<Integer, Bytes> changed, RomWriter out) {
    List<Range> extents = extents();
    if (table.writeInPlace(extents, changed, out)) {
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
    table.write(
        at,
        IntStream.range(0, Streams.SLOTS).map(slot -> at + offsets.getOrDefault(slot, size - 2)),
        out);
    out.write(at + POINTERS, packed);
  }

  /// Blanks the table's place, and returns one for `size` bytes. A list that lies elsewhere is
  /// left, as it may be a stray pointer's, and really someone's code.
  private int makeRoom(int size, RomWriter out) {
    Ranges stored = stored();
    Range area = area(stored);
    if (size <= area.size()) {
      stored
          .intersect(area)
          .runs()
          .forEach(run -> out.write(run.start(), Bytes.generate(run.size(), _ -> 0xFF)));
      return table.start();
    }
    var pool = new Pool(NAME, Ranges.NONE, Pool.Reach.ONE_BANK, UnaryOperator.identity());
    var blank = new Pool.Block(area, Bytes.generate(Math.max(size, ROOMY), _ -> 0xFF));
    int at = out.store(pool, List.of(blank)).getFirst();
    out.announceMove(NAME, at);
    return at;
  }

  Usage usage() {
    Ranges stored = stored();
    return new Usage(
        NAME, "bytes", stored.size() - POINTERS, Ranges.of(area(stored)).minus(stored).size());
  }
}
