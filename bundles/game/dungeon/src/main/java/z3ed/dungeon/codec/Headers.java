package z3ed.dungeon.codec;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.rom.layout.Operand;
import z3ed.rom.layout.Places;

/// The rooms' headers, which in the clean game overlap and are shared.
final class Headers {
  private static final String NAME = "room headers";
  private static final Operand TABLE = Operand.address(0x00B5DD, 0);
  private static final Operand BANK = Operand.bank(0x00B5E7);
  private static final int POINTERS = 2 * Streams.SLOTS;
  private static final Range HOME = new Range(0x027502, 0x028000);

  /// Where ZScream puts the pointers, with a whole header for each room after them.
  private static final int UNSHARED = 0x110000;

  private final RomBytes rom;
  private final int table;
  private final int bank;

  Headers(RomBytes rom) {
    this.rom = rom;
    table = TABLE.target(rom, NAME);
    bank = BANK.value(rom, NAME);
  }

  private Range place(int room) {
    return Range.sized(rom.follow(table + 2 * room, bank), RoomHeader.SIZE);
  }

  private List<Range> places() {
    return IntStream.range(0, Room.COUNT).mapToObj(this::place).toList();
  }

  RoomHeader read(int room) {
    return RoomHeader.of(rom.slice(place(room)));
  }

  private Ranges stored() {
    return Ranges.of(places()).plus(Range.sized(table, POINTERS));
  }

  Ranges claims() {
    // A header past the end of the file is refused here, as it is when it is read.
    places().forEach(rom::slice);
    return stored().plus(Ranges.of(TABLE.range(), BANK.range()));
  }

  void checkPlaces() {
    Places.checkBanked(
        rom,
        NAME,
        Range.sized(table, POINTERS),
        HOME.start(),
        Ranges.of(places()),
        Ranges.of(HOME),
        this::makeSense);
  }

  /// The game has 8 effects and 64 tags, and a hack adds a few.
  private boolean makeSense() {
    return !places().stream().allMatch(rom::isBlank)
        && Places.most(
            places(), at -> rom.u8(at.start() + 4) < 0x20 && rom.u8(at.start() + 5) < 0x80);
  }

  void write(Map<Integer, Bytes> changed, RomWriter out) {
    List<Range> places = places();
    if (Overlapping.writeInPlace(rom, places, changed, out)) {
      return;
    }
    var all = new byte[POINTERS + Room.COUNT * RoomHeader.SIZE];
    for (int room = 0; room < Room.COUNT; room++) {
      changed
          .getOrDefault(room, rom.slice(places.get(room)))
          .copyTo(all, POINTERS + room * RoomHeader.SIZE);
    }
    // A header that lies apart from the table may be a stray pointer's, and really someone's code.
    stored()
        .filter(run -> Ranges.of(run).overlaps(Range.sized(table, POINTERS)))
        .runs()
        .forEach(out::release);
    int moved = out.move(NAME, Bytes.copyOf(all), UNSHARED);
    // The spare slots get the last room's.
    out.write(
        moved,
        Bytes.words(
            IntStream.range(0, Streams.SLOTS)
                .map(slot ->
                    SnesAddress.of(
                            moved + POINTERS + Math.min(slot, Room.COUNT - 1) * RoomHeader.SIZE)
                        .value())
                .toArray()));
    TABLE.point(moved, out);
    out.announceMove(NAME, moved);
    BANK.set(SnesAddress.of(moved).bank(), out);
  }

  /// None is free: a header never grows.
  Usage usage() {
    return new Usage(NAME, "bytes", Ranges.of(places()).size(), 0);
  }
}
