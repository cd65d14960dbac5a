package z3ed.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Header;
import z3ed.api.rom.Key;
import z3ed.api.rom.Pool;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.Change;
import z3ed.testkit.Notes.Note;
import z3ed.workspace.image.Codecs;
import z3ed.workspace.merge.Comparison;

/// What a transaction refuses, from a codec with a bug or an edit that goes too far.
class VerificationTest {
  private static final Notes NOTES = new Notes(Pool.Reach.ANYWHERE);
  private static final RomBytes EMPTY = Notes.emptyRom();

  /// The notes, written by `write` instead.
  private record Faulty<V extends Record>(
      Class<V> type, BiConsumer<Decoded<Note>, RomWriter> write, Function<Note, V> value)
      implements RomCodec<V> {
    @Override
    public String name() {
      return "faulty notes";
    }

    @Override
    public Decoded<V> open(RomBytes rom) {
      Decoded<Note> real = NOTES.open(rom);
      return new Decoded<>() {
        @Override
        public List<Key<V>> keys() {
          return real.keys().stream().map(key -> new Key<>(key.path(), type)).toList();
        }

        @Override
        public V read(Key<V> key) {
          return value.apply(real.read(Notes.key(key.id())));
        }

        @Override
        public Ranges claims() {
          return real.claims();
        }

        @Override
        public void write(SortedMap<Key<V>, V> changed, RomWriter out) {
          write.accept(real, out);
        }
      };
    }
  }

  private static void editWith(BiConsumer<Decoded<Note>, RomWriter> write) {
    var _ =
        new Bench(new Faulty<>(Note.class, write, note -> note))
            .edit(EMPTY, tx -> tx.put(Notes.key(1), Notes.of(3, 1)));
  }

  @Test
  void aCodecThatStoresSomethingElseIsCaught() {
    assertThatThrownBy(() ->
            editWith((real, out) ->
                real.write(new TreeMap<>(Map.of(Notes.key(1), Notes.of(2, 1))), out)))
        .hasMessageContaining("did not read back");
  }

  @Test
  void aCodecThatChangesAnotherEntryIsCaught() {
    var both = new TreeMap<>(Map.of(Notes.key(1), Notes.of(3, 1), Notes.key(2), Notes.of(3, 1)));
    assertThatThrownBy(() -> editWith((real, out) -> real.write(both, out)))
        .hasMessageContaining("did not read back");
  }

  @Test
  void aCodecThatWritesOutsideItsClaimsIsCaught() {
    assertThatThrownBy(() -> editWith((_, out) -> out.write(0x2001, Bytes.of(1))))
        .hasMessageContaining("0x002001, which is not theirs");
  }

  @Test
  void aCodecThatClaimsWhatItCannotReadKeepsNobodyFromGoingBack() {
    var failing =
        new Faulty<Note>(
            Note.class,
            (_, _) -> {},
            _ -> {
              throw new IllegalStateException();
            });
    var codecs = new Codecs(List.of(failing), Bench.ANY_GAME);
    RomBytes edited = new Bench(NOTES).edit(EMPTY, tx -> tx.put(Notes.key(1), Notes.of(3, 1)));
    assertThat(Comparison.lenient(codecs.open(edited), codecs.open(EMPTY)).changes(Names.NONE))
        .extracting(Change::entry)
        .containsOnly(Change.RAW);
  }

  private record Mark(int value) {}

  /// One byte, which is found by way of what the notes claim.
  private record Marks() implements RomCodec<Mark> {
    @Override
    public String name() {
      return "marks";
    }

    @Override
    public Class<Mark> type() {
      return Mark.class;
    }

    @Override
    public Decoded<Mark> open(RomBytes rom) {
      int at = 0x3000 + Notes.place(rom, 1).size();
      return new Decoded<>() {
        @Override
        public List<Key<Mark>> keys() {
          return List.of(new Key<>("mark", Mark.class));
        }

        @Override
        public Mark read(Key<Mark> key) {
          return new Mark(rom.u8(at));
        }

        @Override
        public Ranges claims() {
          return Ranges.of(Range.sized(at, 1));
        }

        @Override
        public void write(SortedMap<Key<Mark>, Mark> changed, RomWriter out) {
          throw new UserError("marks are only read");
        }
      };
    }
  }

  @Test
  void aWriteThatChangesAnotherCodecsEntriesIsCaught() {
    RomBytes rom = EMPTY.with(0x3000, Bytes.generate(8, i -> i));
    var bench = new Bench(NOTES, new Marks());
    assertThatThrownBy(() -> bench.edit(rom, tx -> tx.put(Notes.key(1), Notes.of(3, 1))))
        .hasMessage("the notes would be written over what leads to the marks");
  }

  private record Rival(Note note) {}

  @Test
  void ofTwoCodecsThatClaimTheSameBytesOnlyTheFirstWorks() {
    var bench = new Bench(NOTES, new Faulty<>(Rival.class, (_, _) -> {}, Rival::new));
    assertThat(bench.validate(EMPTY)).singleElement().asString().contains("overlap");
    var rival = new Key<>("note/0x01", Rival.class);
    assertThatThrownBy(() -> bench.edit(EMPTY, tx -> tx.put(rival, new Rival(Notes.of(3, 1)))))
        .hasMessageContaining("they overlap the notes at 0x001000");
    assertThat(bench.diff(EMPTY, bench.edit(EMPTY, tx -> tx.put(Notes.key(1), Notes.of(3, 1)))))
        .hasSize(1);
  }

  @Test
  void anEditMayNotAddAViolationButAnOldOneBlocksNothing() {
    var bench = new Bench(NOTES);
    assertThatThrownBy(
            () -> bench.edit(EMPTY, tx -> tx.put(Notes.key(1), new Note(Bytes.utf8("!!!")))))
        .hasMessage("that would break a limit of the game: note/0x01: it shouts");

    RomBytes hack = bench.edit(EMPTY, tx -> tx.put(Notes.key(1), Notes.of(4, 1)));
    hack = Fixture.patched(hack, Notes.place(hack, 1).start() + 1, Bytes.utf8("!!!"));
    RomBytes edited =
        bench.edit(hack, tx -> tx.put(Notes.key(1), new Note(Bytes.utf8("still!!!"))));
    assertThat(bench.validate(edited)).singleElement().hasToString("note/0x01: it shouts");
  }

  @Test
  void pokesAndPutsTakeEffectInTheirOrder() {
    var bench = new Bench(NOTES);
    RomBytes start = bench.edit(EMPTY, tx -> tx.put(Notes.key(1), Notes.of(3, 0)));
    int text = Notes.place(start, 1).start() + 1;
    RomBytes after =
        bench.edit(
            start,
            tx -> {
              tx.poke(0x100, Bytes.utf8("code"));
              tx.poke(text, Bytes.utf8("X"));
              assertThat(tx.get(Notes.key(1)).text()).isEqualTo(Bytes.utf8("XAA"));
              tx.poke(text + 1, Bytes.utf8("lo"));
              tx.put(Notes.key(1), Notes.of(3, 1));
              tx.poke(0x102, Bytes.utf8("re"));
              tx.poke(text + 2, Bytes.utf8("Z"));
            });
    assertThat(bench.open(after).get(Notes.key(1)).text()).isEqualTo(Bytes.utf8("BBZ"));
    assertThat(after.slice(0x100, 4)).isEqualTo(Bytes.utf8("core"));
  }

  @Test
  void pokesOfCodeLeaveEntriesWaitingAndTheseKeepClearOfThem() {
    var bench = new Bench(NOTES);
    RomBytes start = bench.edit(EMPTY, tx -> tx.grow(2 * RomBytes.MIB));
    Consumer<Transaction> overflow =
        tx -> IntStream.range(0, 4).forEach(id -> tx.put(Notes.key(id), Notes.of(200, id)));
    RomBytes without = bench.edit(start, overflow);
    int free =
        IntStream.range(0, 4).map(id -> Notes.place(without, id).start()).max().orElseThrow();
    RomBytes with = bench.edit(start, overflow.andThen(tx -> tx.poke(free, Bytes.utf8("code"))));
    assertThat(free).isGreaterThan(RomBytes.MIB);
    assertThat(bench.diff(without, with)).extracting(Change::entry).containsOnly(Change.RAW);
    assertThat(with.slice(free, 4)).isEqualTo(Bytes.utf8("code"));
  }

  @Test
  void whatWasAskedBeforeDoesNotChangeTheBytesOfAnEditWithPokes() {
    Consumer<Transaction> script =
        tx -> {
          IntStream.range(0, 4).forEach(id -> tx.put(Notes.key(id), Notes.of(200, id)));
          tx.poke(0x10070, Bytes.utf8("code"));
          IntStream.range(0, 4).forEach(id -> tx.put(Notes.key(id), Notes.of(3, id)));
        };
    var warm = new Bench(NOTES);
    // For this, the codec looks at all of its regions.
    var _ = warm.usage(EMPTY, Note.class);
    assertThat(warm.edit(EMPTY, script)).isEqualTo(new Bench(NOTES).edit(EMPTY, script));
  }

  @Test
  void aPokeOfTheSizeByteOutlastsTheGrowthBeforeIt() {
    RomBytes after =
        new Bench(NOTES)
            .edit(
                EMPTY,
                tx -> {
                  IntStream.range(0, 4).forEach(id -> tx.put(Notes.key(id), Notes.of(200, id)));
                  tx.poke(Header.SIZE_BYTE.start(), Bytes.of(0x0C));
                });
    assertThat(after.size()).isEqualTo(2 * RomBytes.MIB);
    assertThat(new Header(after).sizeByte()).isEqualTo(0x0C);
  }

  @Test
  void newCodeWithZerosInItIsOneChangeEitherWay() {
    var bench = new Bench(NOTES);
    RomBytes start = bench.edit(EMPTY, tx -> tx.grow(2 * RomBytes.MIB));
    RomBytes code = start.with(0x180000, Bytes.of(0xA9, 0, 0, 0x60)).with(0x180100, Bytes.of(0x60));
    for (List<Change> changes : List.of(bench.diff(start, code), bench.diff(code, start))) {
      assertThat(changes).extracting(Change::at).containsExactly("0x180000-0x180003", "0x180100");
    }
  }

  @Test
  void readsSeeEarlierPutsAndAnEditThatEndsWhereItBeganWritesNothing() {
    RomBytes wrongChecksum = Fixture.patched(EMPTY, 0x100, Bytes.utf8("hack"));
    RomBytes after =
        new Bench(NOTES)
            .edit(
                wrongChecksum,
                tx -> {
                  tx.put(Notes.key(1), Notes.of(200, 1));
                  assertThat(tx.get(Notes.key(1))).isEqualTo(Notes.of(200, 1));
                  tx.put(Notes.key(1), Notes.of(0, 0));
                });
    assertThat(after).isEqualTo(wrongChecksum);
  }
}
