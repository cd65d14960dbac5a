package z3ed.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.api.rom.Pool;
import z3ed.api.rom.Transaction.Side;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Draft;
import z3ed.testkit.Notes.Note;

class RomMergeTest {
  private static final RomBytes BASE = Notes.emptyRom();
  private static final Bytes CODE = Bytes.utf8("a patch");

  private final Bench bench = new Bench(new Notes(Pool.Reach.ONE_BANK));

  private RomBytes merge(RomBytes ours, RomBytes theirs, Side prefer) {
    return bench.edit(ours, tx -> tx.merge(BASE, theirs, prefer));
  }

  private void assertConflict(RomBytes ours, RomBytes theirs, String summary) {
    assertThatThrownBy(() -> merge(ours, theirs, null))
        .isInstanceOfSatisfying(
            UserError.class,
            e -> {
              assertThat(e.kind()).isEqualTo(UserError.Kind.CONFLICT);
              assertThat(e.hints().getFirst()).contains(summary);
            });
  }

  @Test
  void disjointEditsAndPatchesAllSurviveInEitherOrder() {
    var random = new Random(5);
    for (int round = 0; round < 40; round++) {
      List<Draft> sides = List.of(bench.draft(BASE, true), bench.draft(BASE, true));
      Draft both = bench.draft(BASE, true);
      for (int id = 0; id < Notes.COUNT; id++) {
        Note note = Notes.of(random.nextInt(120), id);
        Key<Note> key = Notes.key(id);
        List.of(sides.get(random.nextInt(2)), both).forEach(tx -> tx.put(key, note));
      }
      for (int side = 0; side < 2; side++) {
        if (random.nextBoolean()) {
          int at = 0x4000 + 0x100 * side;
          List.of(sides.get(side), both).forEach(tx -> tx.poke(at, CODE));
        }
      }
      RomBytes ours = sides.get(0).finish();
      RomBytes theirs = sides.get(1).finish();
      RomBytes expected = both.finish();
      for (RomBytes merged : List.of(merge(ours, theirs, null), merge(theirs, ours, null))) {
        assertThat(bench.diff(expected, merged)).isEmpty();
        assertThat(merged.slice(0x4000, 0x200)).isEqualTo(expected.slice(0x4000, 0x200));
      }
    }
  }

  @Test
  void ourBlocksMoveOutOfTheWayOfTheirCode() {
    RomBytes ours =
        bench.edit(
            Fixture.patched(BASE, 0x4000, CODE), tx -> tx.put(Notes.key(1), Notes.of(255, 1)));
    int taken = Notes.place(ours, 1).start();
    assertThat(taken).isGreaterThan(RomBytes.MIB);
    RomBytes theirs = Fixture.patched(BASE.resized(2 * RomBytes.MIB), taken, CODE);

    RomBytes merged = merge(ours, theirs, null);
    assertThat(merged.has(taken, CODE) && merged.has(0x4000, CODE)).isTrue();
    assertThat(bench.open(merged).get(Notes.key(1))).isEqualTo(Notes.of(255, 1));
  }

  @Test
  void foreignDataWhereATableWasIsCarriedAlong() {
    RomBytes moved = Fixture.patched(BASE, 0x2000, CODE);
    for (int id = 0; id < Notes.COUNT; id++) {
      moved = Fixture.patched(moved, Notes.POINTERS + 3 * id, SnesAddress.of(0x20FF).bytes());
    }
    RomBytes theirs = Fixture.patched(moved, 0x20FF, Bytes.of(0));
    assertThat(bench.diff(BASE, theirs))
        .singleElement()
        .extracting(Change::at)
        .isEqualTo("0x002000-0x002006");

    RomBytes merged =
        merge(bench.edit(BASE, tx -> tx.put(Notes.key(1), Notes.of(30, 1))), theirs, null);
    assertThat(merged.has(0x2000, CODE)).isTrue();
    assertThat(bench.open(merged).get(Notes.key(1))).isEqualTo(Notes.of(30, 1));
  }

  @Test
  void clashingPatchesConflictAndAreOnlyEverTakenWhole() {
    RomBytes ours = Fixture.patched(Fixture.patched(BASE, 0x4000, Bytes.of(0xAA)), 0x5000, CODE);
    RomBytes theirs = Fixture.patched(Fixture.patched(BASE, 0x4000, Bytes.of(0xBB)), 0x6000, CODE);
    assertConflict(ours, theirs, "ours AA, theirs BB");
    assertThat(bench.diff(theirs, merge(ours, theirs, Side.THEIRS))).isEmpty();
    Draft settled = bench.draft(ours, true);
    settled.merge(BASE, theirs, Side.OURS);
    assertThat(settled.finish()).isEqualTo(ours);
    assertThat(settled.notes())
        .singleElement()
        .asString()
        .contains("their raw changes were left out", "0x006000-0x006006");
  }

  @Test
  void theZerosInNewCodeArePartOfIt() {
    Bytes grown = BASE.resized(2 * RomBytes.MIB);
    assertConflict(
        Fixture.patched(grown, 0x108000, Bytes.of(0xA9, 0, 0x6B)),
        Fixture.patched(grown, 0x108000, Bytes.of(0xA9, 5, 0x6B)),
        "ours 00, theirs 05");
  }

  @Test
  void anEntryThatOnlyOneSideCanReadIsAConflict() {
    RomBytes unreadable = Fixture.patched(BASE, Notes.POINTERS, Bytes.of(0, 0, 0));
    RomBytes edited = bench.edit(BASE, tx -> tx.put(Notes.key(9), Notes.of(30, 1)));
    assertConflict(unreadable, edited, "cannot be read in all three");
  }

  @Test
  void changesThatFitAloneButNotTogetherConflict() {
    var confined = new Bench(new Notes(Pool.Reach.REGIONS));
    RomBytes ours =
        confined.edit(
            BASE, tx -> List.of(0, 1).forEach(id -> tx.put(Notes.key(id), Notes.of(200, id))));
    RomBytes theirs = confined.edit(BASE, tx -> tx.put(Notes.key(2), Notes.of(200, 2)));
    assertThatThrownBy(() -> confined.edit(ours, tx -> tx.merge(BASE, theirs, null)))
        .isInstanceOfSatisfying(
            UserError.class, e -> assertThat(e.kind()).isEqualTo(UserError.Kind.CONFLICT));
  }

  @Test
  void aViolationThatTheOtherSideHasComesAlong() {
    RomBytes theirs = bench.edit(BASE, tx -> tx.put(Notes.key(1), Notes.of(4, 1)));
    RomBytes shouting =
        Fixture.patched(theirs, Notes.place(theirs, 1).start() + 1, Bytes.utf8("!!!"));
    RomBytes merged =
        merge(bench.edit(BASE, tx -> tx.put(Notes.key(2), Notes.of(3, 2))), shouting, null);
    assertThat(merged.slice(Notes.place(merged, 1)))
        .isEqualTo(shouting.slice(Notes.place(shouting, 1)));
  }
}
