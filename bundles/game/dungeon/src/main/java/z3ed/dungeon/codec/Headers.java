package z3ed.dungeon.codec;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.rom.layout.BankedTable;
import z3ed.rom.layout.Places;

/// The rooms' headers, which in the clean game overlap and are shared.
final class Headers {
  private static final String NAME = "room headers";

  private static final int POINTERS = 2 * Streams.SLOTS;
  private static final Range HOME = new Range(0x027502, 0x028000);

  /// Where ZScream puts the pointers, with a whole header for each room after them.
  private static final int UNSHARED = 0x110000;

  private final RomBytes rom;
  private final BankedTable table;

  Headers(RomBytes rom) {
    this.rom = rom;
    table = new BankedTable(rom, NAME, 0x00B5DD, 0x00B5E7);
  }

  /// A short header may be the last thing in its bank, as when Hyrule Magic has filled that. The
  /// code in the next bank is no part of it.
  private Range place(int room) {
    int start = table.block(room);
    return Range.sized(start, Math.min(RoomHeader.SIZE, RomBytes.BANK - start % RomBytes.BANK));
  }

  private List<Range> places() {
    return IntStream.range(0, Room.COUNT).mapToObj(this::place).toList();
  }

  RoomHeader read(int room) {
    return RoomHeader.of(rom.slice(place(room)).resized(RoomHeader.SIZE));
  }

  private Range pointers() {
    return Range.sized(table.start(), POINTERS);
  }

  private Ranges stored() {
    return Ranges.of(places()).plus(pointers());
  }

  Ranges claims() {
    // A header past the end of the file is refused here, as it is when it is read.
    places().forEach(rom::slice);
    return stored().plus(table.operands());
  }

  void checkPlaces() {
    table.checkPlaces(
        Range.sized(HOME.start(), POINTERS), Ranges.of(places()), Ranges.of(HOME), this::makeSense);
  }

  /// The game has 8 effects and 64 tags, and a hack adds a few.
  private boolean makeSense() {
    return !places().stream().allMatch(rom::isBlank)
        && Places.most(
            places(), at -> rom.u8(at.start() + 4) < 0x20 && rom.u8(at.start() + 5) < 0x80);
  }

  void write(Map<Integer, Bytes> changed, RomWriter out) {
    List<Range> places = places();
    if (table.writeInPlace(places, changed, out)) {
      return;
    }
    var all = new byte[POINTERS + Room.COUNT * RoomHeader.SIZE];
    for (int room = 0; room < Room.COUNT; room++) {
      changed
          .getOrDefault(room, rom.slice(places.get(room)))
          .copyTo(all, POINTERS + room * RoomHeader.SIZE);
    }
    // A header that lies apart from the table may be a stray pointer's, and really someone's code.
    stored().filter(run -> Ranges.of(run).overlaps(pointers())).runs().forEach(out::release);
    int moved = out.move(NAME, Bytes.copyOf(all), UNSHARED);
    // The spare slots get the last room's.
    table.write(
        moved,
        IntStream.range(0, Streams.SLOTS)
            .map(slot -> moved + POINTERS + Math.min(slot, Room.COUNT - 1) * RoomHeader.SIZE),
        out);
    out.announceMove(NAME, moved);
  }

  /// None is free: a header never grows.
  Usage usage() {
    return new Usage(NAME, "bytes", Ranges.of(places()).size(), 0);
  }
}
