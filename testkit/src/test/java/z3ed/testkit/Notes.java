package z3ed.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Header;
import z3ed.api.rom.Key;
import z3ed.api.rom.Pool;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;

/// A codec for tests of the core: 24 notes of any length behind long pointers, in two small
/// regions, the second of which lies across a bank boundary. A stored note is its length, then its
/// bytes.
record Notes(Pool.Reach reach) implements RomCodec<Notes.Note> {
  static final int COUNT = 24;
  static final int POINTERS = 0x1000;
  static final Ranges REGIONS = Ranges.of(new Range(0x2000, 0x2100), new Range(0xFF80, 0x10080));

  record Note(Bytes text) {}

  static Key<Note> key(int id) {
    return Key.numbered("note", id, 2, Note.class);
  }

  /// Every note is empty, and all share one byte.
  static RomBytes emptyRom() {
    RomBytes rom = Fixture.ROM;
    for (Range region : REGIONS.runs()) {
      rom = Fixture.patched(rom, region.start(), Bytes.generate(region.size(), _ -> 0xFF));
    }
    Bytes pointer = SnesAddress.of(0x2000).bytes();
    rom =
        Fixture.patched(
            Fixture.patched(rom, 0x2000, Bytes.of(0)),
            POINTERS,
            Bytes.generate(3 * COUNT, i -> pointer.u8(i % 3)));
    return Fixture.patched(rom, Header.CHECKSUM.start(), new Header(rom).rightChecksum());
  }

  static Range place(RomBytes rom, int id) {
    int start = rom.follow(POINTERS + 3 * id);
    return Range.sized(start, 1 + rom.u8(start));
  }

  @Override
  public String name() {
    return "notes";
  }

  @Override
  public Class<Note> type() {
    return Note.class;
  }

  @Override
  public Decoded<Note> open(RomBytes rom) {
    return new Decoded<>() {
      @Override
      public List<Key<Note>> keys() {
        return Key.upTo(COUNT, Notes::key);
      }

      @Override
      public Note read(Key<Note> key) {
        Range place = place(rom, key.id());
        return new Note(rom.slice(place.start() + 1, place.size() - 1));
      }

      @Override
      public Ranges claims() {
        return Ranges.of(IntStream.range(0, COUNT).mapToObj(id -> place(rom, id)).toList())
            .plus(Range.sized(POINTERS, 3 * COUNT));
      }

      @Override
      public void write(SortedMap<Key<Note>, Note> changed, RomWriter out) {
        var blocks = new ArrayList<Pool.Block>();
        for (Key<Note> key : keys()) {
          Note note = changed.get(key);
          blocks.add(
              new Pool.Block(
                  place(rom, key.id()),
                  note == null ? null : Bytes.of(note.text().size()).concat(note.text())));
        }
        List<Integer> offsets =
            out.store(new Pool("notes", REGIONS, reach, block -> block), blocks);
        for (int id = 0; id < COUNT; id++) {
          out.write(POINTERS + 3 * id, SnesAddress.of(offsets.get(id)).bytes());
        }
      }

      @Override
      public List<Usage> usage() {
        return List.of(new Pool("notes", REGIONS, reach, block -> block).usage(rom, claims()));
      }

      // The game's limit: no more than two exclamation marks.
      @Override
      public List<Finding> check(Key<Note> key, Note note) {
        boolean shouts =
            IntStream.range(0, note.text().size()).filter(i -> note.text().u8(i) == '!').count()
                > 2;
        return shouts ? List.of(Finding.fault(key.path(), "it shouts")) : List.of();
      }
    };
  }

  /// A note of `size` letters, none of which looks like padding.
  static Note of(int size, int letter) {
    return new Note(Bytes.generate(size, _ -> 'A' + letter % 26));
  }
}
