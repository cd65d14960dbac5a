package z3ed.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Header;
import z3ed.api.rom.Pool;
import z3ed.api.rom.Rats;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Draft;
import z3ed.testkit.Notes.Note;

class AllocatorTest {
  private static final RomBytes EMPTY = Notes.emptyRom();
  private static final Bytes MARKER = Bytes.utf8("someone else's");

  private final Bench bench = new Bench(new Notes(Pool.Reach.ONE_BANK));

  private RomBytes put(RomBytes rom, int id, int size) {
    return bench.edit(rom, tx -> tx.put(Notes.key(id), Notes.of(size, id)));
  }

  /// Both regions full to the byte: 1 + 127 + 128, then 128 on each side of the bank boundary.
  private RomBytes full() {
    return put(put(put(put(EMPTY, 0, 127), 1, 127), 2, 127), 3, 126);
  }

  @ParameterizedTest
  @org.junit.jupiter.params.provider.EnumSource(Pool.Reach.class)
  void randomEditsAgreeWithAPlainModelAndTouchNothingElse(Pool.Reach reach) {
    var notes = new Bench(new Notes(reach));
    var random = new Random(reach.name().hashCode());
    // Foreign bytes in a gap of a region, and none of that gap may be used.
    RomBytes rom = Fixture.patched(EMPTY, 0x10070, MARKER);
    rom = reach == Pool.Reach.REGIONS ? EMPTY : rom;
    RomBytes start = rom;
    var model = new ArrayList<>(Collections.nCopies(Notes.COUNT, Notes.of(0, 0)));
    int refused = 0;
    for (int round = 0; round < 250; round++) {
      var batch = new HashMap<Integer, Note>();
      random
          .ints(1 + random.nextInt(4), 0, Notes.COUNT)
          .forEach(id -> batch.put(id, Notes.of(random.nextInt(50), random.nextInt(3))));
      try {
        rom = notes.edit(rom, tx -> batch.forEach((id, note) -> tx.put(Notes.key(id), note)));
        batch.forEach(model::set);
      } catch (UserError e) {
        assertThat(e).hasMessageContaining("no room for the notes");
        refused++;
      }
      Rom decoded = notes.open(rom);
      assertThat(decoded.keys(Note.class).stream().map(decoded::get)).isEqualTo(model);
      assertThat(notes.diff(start, rom)).noneMatch(change -> change.entry().equals(Change.RAW));
      checkPlaces(rom, reach);
    }
    assertThat(refused > 0).isEqualTo(reach == Pool.Reach.REGIONS);
    assertThat(rom.size()).isEqualTo((reach == Pool.Reach.REGIONS ? 1 : 2) * RomBytes.MIB);
  }

  private static void checkPlaces(RomBytes rom, Pool.Reach reach) {
    List<Range> places =
        IntStream.range(0, Notes.COUNT).mapToObj(id -> Notes.place(rom, id)).distinct().toList();
    List<Range> outside = places.stream().filter(place -> !Notes.REGIONS.contains(place)).toList();
    assertThat(outside).allMatch(place -> Rats.isOurs(rom, place));
    assertThat(Rats.scan(rom)).as("no block is leaked").hasSameSizeAs(outside);
    if (reach == Pool.Reach.ONE_BANK) {
      assertThat(places)
          .allMatch(place -> place.start() / RomBytes.BANK == (place.end() - 1) / RomBytes.BANK);
    }
  }

  @Test
  void aBlockThatFitsStaysAndWhatItLeavesIsBlank() {
    RomBytes before = full();
    RomBytes after = put(before, 1, 20);
    Range was = Notes.place(before, 1);
    assertThat(Notes.place(after, 1).start()).isEqualTo(was.start());
    assertThat(after.isBlank(new Range(was.start() + 21, was.end()))).isTrue();
    assertThat(before.differences(after).minus(was).minus(Header.CHECKSUM)).isEqualTo(Ranges.NONE);
  }

  @Test
  void repackingComesBeforeGrowingButAfterSpaceThatIsThere() {
    RomBytes holes = put(put(full(), 0, 100), 1, 100);
    holes = put(put(holes, 2, 100), 3, 100);
    RomBytes repacked = put(holes, 4, 50);
    assertThat(repacked.size()).isEqualTo(RomBytes.MIB);

    RomBytes expanded = bench.edit(holes, tx -> tx.grow(2 * RomBytes.MIB));
    RomBytes spilled = put(expanded, 4, 50);
    assertThat(Notes.place(spilled, 4).start()).isGreaterThan(RomBytes.MIB);
    for (int id = 0; id < 4; id++) {
      assertThat(Notes.place(spilled, id)).isEqualTo(Notes.place(expanded, id));
    }
  }

  @Test
  void growingIsReportedAndCanBeForbidden() {
    Draft allowed = bench.draft(full(), true);
    allowed.put(Notes.key(4), Notes.of(9, 4));
    assertThat(new Header(allowed.finish()).sizeByte()).isEqualTo(0x0B);
    assertThat(allowed.notes()).containsExactly("The ROM grows from 1 MiB to 2 MiB.");

    Draft forbidden = bench.draft(full(), false);
    forbidden.put(Notes.key(4), Notes.of(9, 4));
    assertThatThrownBy(forbidden::finish)
        .hasMessage("no room for the notes: 10 bytes needed, 0 free");
  }

  @Test
  void zerosBesideUntaggedDataAreNotTakenForFree() {
    RomBytes expanded = bench.edit(full(), tx -> tx.grow(2 * RomBytes.MIB));
    int bank = Notes.place(put(expanded, 4, 9), 4).start() / RomBytes.BANK;
    RomBytes marked = Fixture.patched(expanded, bank * RomBytes.BANK + 0x7000, MARKER);
    assertThat(Notes.place(put(marked, 4, 9), 4).start() / RomBytes.BANK).isNotEqualTo(bank);
  }

  @Test
  void aTableOfZerosAndOnesIsNotPadding() {
    RomBytes expanded = bench.edit(full(), tx -> tx.grow(2 * RomBytes.MIB));
    int start = Notes.place(put(expanded, 4, 9), 4).start() - Rats.OVERHEAD;
    Bytes flags = Bytes.generate(64, i -> i % 3 == 0 ? 0xFF : 0);
    assertThat(put(Fixture.patched(expanded, start, flags), 4, 9).has(start, flags)).isTrue();
  }

  @Test
  void spaceThatIsPaddedWithOnesIsUsedAndLeftAsItWasFound() {
    RomBytes before = RomBytes.of(full().concat(Bytes.generate(RomBytes.MIB, _ -> 0xFF)));
    RomBytes used = put(before, 4, 9);
    assertThat(Notes.place(used, 4).start()).isGreaterThan(RomBytes.MIB);
    assertThat(before.differences(put(used, 4, 0)).minus(Header.CHECKSUM)).isEqualTo(Ranges.NONE);
  }

  @Test
  void zerosUnderAnotherToolsTagAreNotFree() {
    RomBytes expanded = bench.edit(full(), tx -> tx.grow(2 * RomBytes.MIB));
    int tag = Notes.place(put(expanded, 4, 9), 4).start() - Rats.OVERHEAD;
    RomBytes tagged =
        Fixture.patched(expanded, tag, Bytes.utf8("STAR").concat(Bytes.words(0xFF, 0xFF00)));
    assertThat(Notes.place(put(tagged, 4, 9), 4).start())
        .isEqualTo(tag + 8 + 0x100 + Rats.OVERHEAD);
  }

  @Test
  void theSameEditsGiveTheSameBytesInAnyOrderOfPutting() {
    List<Integer> ids = IntStream.range(0, Notes.COUNT).boxed().toList();
    Function<List<Integer>, RomBytes> edit =
        order ->
            bench.edit(EMPTY, tx -> order.forEach(id -> tx.put(Notes.key(id), Notes.of(40, id))));
    assertThat(edit.apply(ids)).isEqualTo(edit.apply(ids.reversed()));
  }
}
