package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.testkit.Fixture;

class HistoryIT extends Desk {
  private static final Bytes CODE = Bytes.utf8("another tool's work");

  private String sha256() {
    return bytes().sha256();
  }

  /// Edits tile (n, 0) of map 0 for each n, and returns the ROM's checksum before and after each.
  private List<String> edits(int count) {
    var states = new ArrayList<>(List.of(sha256()));
    for (int n = 1; n <= count; n++) {
      ok(setTile(0, n, 0, n));
      states.add(sha256());
    }
    return states;
  }

  private static void flip(Path file, int position) {
    Bytes content = read(file);
    AtomicFile.write(
        file, Fixture.patched(content, position, Bytes.of(content.u8(position) ^ 0x40)));
  }

  @Test
  void undoAndRedoFollowAPlainStackByteForByte() {
    // A wrong checksum must come back too.
    patch(0x100, CODE);
    var random = new Random(22);
    var states = new ArrayList<>(List.of(sha256()));
    int at = 0;
    for (int round = 0; round < 80; round++) {
      int choice = round == 0 ? 0 : random.nextInt(3);
      if (choice == 0) {
        ok(setTile(0x83, round % 32, round / 32, 3000 + round));
        states.subList(++at, states.size()).clear();
        states.add(sha256());
      } else if (choice == 1 ? at == 0 : at == states.size() - 1) {
        fails(choice == 1 ? "history undo" : "history redo", 1, "there is nothing to");
      } else {
        ok(choice == 1 ? "history undo" : "history redo");
        at += choice == 1 ? -1 : 1;
      }
      assertThat(sha256()).isEqualTo(states.get(at));
    }
  }

  @Test
  void aLongListIsCutButForItsMarksAndAnyStepCanBeShown() {
    ok("history mark start");
    edits(42);
    patch(0x100, CODE);
    assertThat(ok("history list").out().lines())
        .hasSize(43)
        .anyMatch(line -> line.matches("1 .* mark +start"))
        .endsWith("... and 4 earlier steps; --all lists them");
    assertThat(ok("history list --all").out().lines()).hasSize(46);
    assertThat(ok("history show 3 --image step.png").out())
        .contains("Step 3: overworld set-tile", "tiles(2, 0)", "-> 0x002");
    assertThat(folder.resolve("step.png")).isNotEmptyFile();
    assertThat(json("history show 44").findValuesAsText("entry")).containsExactly("raw");
  }

  @Test
  void undoAndRedoNameTheirStep() {
    edits(2);
    assertThat(ok("history undo").out()).contains("takes back step 2 (overworld set-tile");
    assertThat(ok("history undo").out()).contains("takes back step 1 (");
    assertThat(ok("history redo").out()).contains("brings back step 1 (");
  }

  @Test
  void aMarkIsRestoredByNameAndRestoringIsUndone() {
    ok("history mark 'clean start'");
    List<String> states = edits(2);
    fails("history mark 'Clean Start'", 1, "already marks step 1");
    fails("history mark 12", 2, "not a number");
    fails("history restore nowhere", 2, "no mark");
    ok("history restore 'clean start'");
    assertThat(sha256()).isEqualTo(states.get(0));
    ok("history undo");
    assertThat(sha256()).isEqualTo(states.get(2));
  }

  @Test
  void oneStepIsMergedOutAndInWhileLaterOnesStay() {
    int original = tile(0, 2, 0);
    edits(3);
    ok("history revert 2");
    assertThat(List.of(tile(0, 1, 0), tile(0, 2, 0), tile(0, 3, 0)))
        .containsExactly(1, original, 3);
    ok("history reapply 2");
    assertThat(tile(0, 2, 0)).isEqualTo(2);
    ok(setTile(0, 2, 0, 99));
    fails("history revert 2", 3, "tiles(2, 0)");
    ok("history revert 2 --prefer theirs");
    assertThat(tile(0, 2, 0)).isEqualTo(original);
  }

  @ParameterizedTest
  @ValueSource(strings = {"message set --id 1 --text Hello", "rom write --offset 0x100 --bytes EA"})
  void revertMendsADamagedOperandUnderLaterEdits(String later) {
    ok(later + " --output sound.sfc");
    ok("rom write --offset 0x0394AD --bytes 05");
    ok(later);
    ok("history revert 1");
    assertThat(sha256()).isEqualTo(read(folder.resolve("sound.sfc")).sha256());
  }

  @Test
  void aMergeTakesNoMisreadEntryForAnEdit() {
    String damage = "rom write --offset 0x0394AD --bytes 05";
    write("base.sfc", Fixture.ROM);
    ok(damage + " --output damaged.sfc");
    String merge = "rom merge --base base.sfc --theirs ";
    ok("message set --id 1 --text Hello");
    ok(damage + " --output both.sfc");
    assertThat(ok(merge + "damaged.sfc --output merged.sfc").out()).contains("seems damaged");
    assertThat(read(folder.resolve("merged.sfc")).sha256())
        .isEqualTo(read(folder.resolve("both.sfc")).sha256());

    ok("dungeon add-chest --room 5 --x 12 --y 14 --item 1");
    fails(merge + "damaged.sfc", 3, "their rooms", "seems damaged", "--force");
    ok(merge + "damaged.sfc --force --dry-run");
    ok("rom write --offset 0x100 --bytes EA");
    fails(merge + "hack.sfc --rom damaged.sfc", 3, "our rooms", "seems damaged");
  }

  @Test
  void anotherToolsChangeIsAStepThatUndoWillNotDiscard() {
    List<String> states = edits(1);
    patch(0x100, CODE);
    String theirs = sha256();
    fails("history undo", 3, "outside z3ed", "history restore 1");
    assertThat(history()).containsExactly("start", "edit", "external");
    ok("history revert 1");
    assertThat(bytes().has(0x100, CODE)).isTrue();
    ok("history restore 1");
    assertThat(sha256()).isEqualTo(states.get(1));
    ok("history restore 2");
    assertThat(sha256()).isEqualTo(theirs);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStaleSaveNamesTheEditsThatItTookBack(boolean withItsOwnEdit) {
    edits(1);
    Bytes opened = bytes();
    ok(setTile(0, 9, 9, 1));
    ok(setTile(0, 9, 9, 2));
    ok("sprite set --sprite 1 --health 1");
    write("hack.sfc", withItsOwnEdit ? Fixture.patched(opened, 0x100, CODE) : opened);
    assertThat(ok("sprite set --sprite 2 --health 1").err())
        .contains("took back steps 2, 3, 4;", "history reapply");
    ok("history reapply 4");
    assertThat(json("sprite show --sprite 1").get("health").asInt()).isEqualTo(1);
  }

  /// Hyrule Magic leaves odd sizes.
  @ParameterizedTest
  @ValueSource(ints = {0, 100})
  void aStaleSaveNamesEachPieceOfCodeThatItTookBack(int tail) {
    write("hack.sfc", Fixture.ROM.resized(2 * RomBytes.MIB + tail));
    Bytes opened = bytes();
    ok("rom write --offset 0x180000 --bytes A90060");
    ok("rom write --offset 0x180008 --bytes EA60");
    write("hack.sfc", Fixture.patched(opened, 0x100, CODE));
    assertThat(ok("sprite set --sprite 2 --health 1").err()).contains("took back steps 1, 2;");
  }

  @Test
  void theHistoryFollowsARenamedRomButNotACopy() throws IOException {
    List<String> states = edits(2);
    Files.copy(rom, folder.resolve("copy.sfc"));
    assertThat(json("history list --rom copy.sfc").get("steps")).isEmpty();
    rom =
        Files.move(rom, Files.createDirectory(folder.resolve("elsewhere")).resolve("renamed.smc"));
    fails("history undo", 3, "outside z3ed");
    ok("history undo --rom elsewhere/renamed.smc");
    assertThat(sha256()).isEqualTo(states.get(1));
  }

  @Test
  void aRomRenamedOverAnotherKeepsBothPasts() throws IOException {
    List<String> states = edits(2);
    write("work.sfc", Fixture.patched(Fixture.ROM, 0x100, CODE));
    ok("history mark safe --rom work.sfc");
    String safe = read(folder.resolve("work.sfc")).sha256();
    ok(setTile(1, 1, 1, 1) + " --rom work.sfc");
    Files.move(folder.resolve("work.sfc"), rom, StandardCopyOption.REPLACE_EXISTING);
    ok("history undo");
    assertThat(sha256()).isEqualTo(safe);
    ok("history restore 2");
    assertThat(sha256()).isEqualTo(states.get(2));
    ok("history restore safe");
    assertThat(sha256()).isEqualTo(safe);
  }

  @Test
  void aRomRenamedThereAndBackHasEachStepOnce() throws IOException {
    edits(1);
    Files.move(rom, folder.resolve("away.sfc"));
    ok(setTile(1, 1, 1, 1) + " --rom away.sfc");
    Files.move(folder.resolve("away.sfc"), rom);
    assertThat(history()).containsExactly("start", "edit", "edit");
  }

  @Test
  void aStaleSaveFromBeforeARenameIsNoSecondRename() throws IOException {
    edits(1);
    Bytes opened = bytes();
    Files.move(rom, folder.resolve("new.sfc"));
    ok(setTile(1, 1, 1, 1) + " --rom new.sfc");
    write("new.sfc", opened);
    assertThat(ok("history list --rom new.sfc").err()).contains("took back step 2;");
  }

  @Test
  void aNewCopyOfTheCleanRomTakesNoHistoryFromOneThatIsGone() throws IOException {
    List<String> states = edits(1);
    ok("history undo");
    Files.delete(rom);
    Files.setLastModifiedTime(
        write("new.sfc", Fixture.ROM), FileTime.from(Instant.now().plusSeconds(1)));
    assertThat(json("history list --rom new.sfc").get("steps")).isEmpty();
    ok("history restore 1");
    assertThat(sha256()).isEqualTo(states.get(1));
  }

  @Test
  void dataIsKeptEvenWhenTheListOfStepsHasLostItsEnd() {
    edits(2);
    Bytes before = read(historyFile("data"));
    AtomicFile.write(historyFile("steps"), read(historyFile("steps")).slice(0, 60));
    ok("history list");
    assertThat(read(historyFile("data")).has(0, before)).isTrue();
  }

  @Test
  void aLinkAndItsTargetShareOneHistory() throws IOException {
    Files.setPosixFilePermissions(rom, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.sfc"), Path.of("hack.sfc"));
    ok(setTile(0, 0, 0, 1) + " --rom link.sfc");
    assertThat(link).isSymbolicLink();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(rom)))
        .isEqualTo("rw-r-----");
    ok("history undo");
    assertThat(sha256()).isEqualTo(Fixture.ROM.sha256());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRomThatIsRuinedOrGoneCanBeRestored(boolean gone) throws IOException {
    List<String> states = edits(2);
    if (gone) {
      Files.delete(rom);
    } else {
      write("hack.sfc", "oops");
    }
    ok("history restore 2");
    assertThat(sha256()).isEqualTo(states.get(2));
  }

  @Test
  void aRomWhoseWholeFolderIsGoneCanBeRestoredElsewhere() throws IOException {
    Path lost = write("lost/a.sfc", Fixture.ROM);
    ok(setTile(0, 0, 0, 1) + " --rom lost/a.sfc");
    Bytes edited = read(lost);
    Folders.delete(lost.getParent());
    fails("history restore 1 --rom lost/a.sfc", 1, "its folder does not exist");
    ok("history restore 1 --rom lost/a.sfc --output found.sfc");
    assertThat(read(folder.resolve("found.sfc"))).isEqualTo(edited);
  }

  @Test
  void damageOnOneSideOfAStepIsNoLoss() {
    List<String> states = edits(3);
    flip(historyFile("data"), 5000);
    assertThat(json("history list").findValuesAsText("damaged"))
        .containsExactly("true", "false", "false", "false");
    ok("history restore 0");
    assertThat(sha256()).isEqualTo(states.get(0));
  }

  @Test
  void aDamagedSnapshotIsNeverRestored() {
    edits(1);
    flip(historyFile("data"), 5000);
    flip(historyFile("data"), read(historyFile("data")).size() - 9);
    fails("history undo", 1, "damaged");
    fails("history restore 0", 1, "damaged");
    // Work goes on, and can be undone.
    String before = sha256();
    ok(setTile(0, 7, 7, 7));
    ok("history undo");
    assertThat(sha256()).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource({"3, is damaged at its start", "13, newer z3ed", "40, is damaged at step 0"})
  void aHistoryThatCannotBeReadIsReportedAndLeftAlone(int position, String message) {
    edits(1);
    flip(historyFile("steps"), position);
    Bytes damaged = read(historyFile("steps"));
    fails(setTile(0, 7, 7, 7), 1, message, "move that folder away");
    assertThat(read(historyFile("steps"))).isEqualTo(damaged);
  }

  @ParameterizedTest
  @CsvSource({"EDIT, SPLICE", "$, proposal_1", "$, 0", "EDIT.*, EDIT"})
  void aWholeLineThatHoldsNoStepIsReportedAndLeftAlone(String part, String instead) {
    edits(1);
    List<String> lines = Text.read(historyFile("steps")).lines().toList();
    String last = lines.getLast().replaceFirst("\t\\w+$", "").replaceFirst(part, instead);
    Bytes odd =
        Bytes.utf8(
            "%s\n%s\n%s\t%s\n"
                .formatted(lines.get(0), lines.get(1), last, Bytes.utf8(last).crc32()));
    AtomicFile.write(historyFile("steps"), odd);
    fails(setTile(0, 7, 7, 7), 1, "has step 1 in a format", "move that folder away");
    assertThat(read(historyFile("steps"))).isEqualTo(odd);
  }

  @Test
  void noEditIsMadeThatCouldNotBeUndone() {
    env.put("YAZE_APP_DATA_DIR", write("a file", "").toString());
    fails(setTile(0, 7, 7, 7), 1, "cannot make");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("hack.sfc", "a file");
  }

  @Test
  void roomsThatLeadPastTheEndBlockOnlyThemselves() {
    List<String> states = edits(1);
    // The bank of the room headers.
    patch(0x00B5E7, Bytes.of(0x5A));
    fails("dungeon set-room --room 5 --palette 1", 1, "past the end");
    ok("rom write --offset 0x4000 --bytes EA");
    ok("history restore 1");
    assertThat(sha256()).isEqualTo(states.get(1));
  }

  @Test
  void aFullDiskLeavesTheOldRom() {
    List<String> states = edits(1);
    // The shell's limit on a file's size fails a write just as a full disk does.
    Result result = shell("ulimit -f 1500; z3ed rom expand --size 4M");
    assertThat(result.out()).startsWith("error: cannot write");
    assertThat(sha256()).isEqualTo(states.get(1));
    assertThat(history()).containsExactly("start", "edit");
    assertThat(folder.toFile().list()).containsExactly("hack.sfc");
  }

  @ParameterizedTest
  @ValueSource(ints = {0x100, 0x7FD0})
  void whatOutputReplacesCanBeBroughtBackEvenIfItsHeaderIsRuined(int offset) {
    Path other = write("other.sfc", Fixture.patched(Fixture.ROM, offset, CODE));
    String before = read(other).sha256();
    ok(setTile(0, 0, 0, 1) + " --output other.sfc");
    assertThat(history()).isEmpty();
    ok("history undo --rom other.sfc");
    assertThat(read(other).sha256()).isEqualTo(before);
  }
}
