package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.testkit.Fixture;

/// With real git, which calls the launcher.
class GitIT extends Desk {
  private static final Bytes WITH_HEADER = Bytes.EMPTY.resized(512).concat(Fixture.ROM);

  @BeforeEach
  void commitTheRom() {
    require("git");
    env.put("PATH", System.getenv("PATH"));
    env.put("GIT_CONFIG_NOSYSTEM", "1");
    env.put("GIT_CEILING_DIRECTORIES", home.toString());
    env.put("GIT_EDITOR", "true");
    sh(
        """
        git config --global user.name Test && git config --global user.email test@example.com &&
        git init -qb main && z3ed git setup && git add . && git commit -qm Clean\
        """);
  }

  private void commit(String branch, String... edits) {
    sh("git checkout -q " + branch);
    Stream.of(edits).forEach(this::ok);
    sh("git commit -qam Edit");
  }

  @Test
  void twoClonesEditOneMapAndGitMergeGivesBothEdits() {
    sh("git clone -q . ../other && cd ../other && z3ed git setup");
    ok(setTile(5, 3, 4, 0x36) + " --rom ../other/hack.sfc");
    assertThat(sh("cd ../other && git diff && git commit -qam Theirs"))
        .contains("1 change", "tiles(3, 4): ", "-> 0x036");
    commit("main", setTile(5, 4, 4, 0x37));
    String histories = sh("ls ../data/z3ed/history");
    assertThat(sh("git fetch -q ../other && git merge FETCH_HEAD"))
        .contains("Merged hack.sfc by meaning");
    assertThat(sh("git status --porcelain --ignored")).isEmpty();
    assertThat(sh("ls ../data/z3ed/history")).isEqualTo(histories);
    assertThat(List.of(tile(5, 3, 4), tile(5, 4, 4))).containsExactly(0x36, 0x37);
    assertThat(
            sh("git show -U0 --format= HEAD^").lines().filter(line -> line.matches("[-+][^-+].*")))
        .hasSize(2)
        .allMatch(line -> line.matches(".map 0x05.* row 4: .*"));
  }

  @Test
  void aClashKeepsOursWholeUntilResolveSettlesIt() {
    commit("-b side", setTile(5, 3, 4, 0x36), setTile(6, 0, 0, 0x38));
    commit("main", setTile(5, 3, 4, 0x37));
    Bytes ours = bytes();
    assertThat(shell("git merge side").out())
        .contains("tiles(3, 4): was", "z3ed git resolve --prefer", "CONFLICT");
    assertThat(bytes().equals(ours)).isTrue();
    assertThat(sh("git status --porcelain --ignored")).isEqualTo("UU hack.sfc\n");
    fails("git resolve", 3, "tiles(3, 4)");
    assertThat(ok("git resolve --prefer ours").out()).contains("git merge --continue");
    sh("git merge --continue");
    assertThat(List.of(tile(5, 3, 4), tile(6, 0, 0))).containsExactly(0x37, 0x38);
    fails("git resolve", 1, "no ROM that waits");
  }

  @Test
  void resolveNoticesThatOursWasDiscardedWhateverWasEditedSince() {
    commit("-b side", setTile(5, 3, 4, 0x36), setTile(6, 0, 0, 0x38));
    commit("main", setTile(5, 3, 4, 0x37), setTile(7, 0, 0, 0x39));
    assertThat(shell("git merge side; git checkout --theirs hack.sfc").out()).contains("CONFLICT");
    fails("git resolve --prefer ours", 3, "no longer has", "map 0x07", "0x039 ");
    for (String edit :
        List.of(setTile(9, 0, 0, 0x3A), setTile(5, 3, 4, 0x37), setTile(6, 0, 0, 0x3B))) {
      ok(edit);
      fails("git resolve --prefer ours", 3, "map 0x07");
      fails("git resolve --prefer theirs", 3, "map 0x07", "`git checkout --ours :/hack.sfc`");
    }

    sh("git checkout --ours :/hack.sfc");
    ok(setTile(5, 3, 4, 0x36));
    ok("git resolve");
    assertThat(List.of(tile(6, 0, 0), tile(7, 0, 0))).containsExactly(0x38, 0x39);
  }

  @Test
  void theOnlyClashCanBeSettledByHandButIsNotLostToASwap() {
    commit("-b side", setTile(5, 3, 4, 0x36));
    commit("main", setTile(5, 3, 4, 0x37));
    assertThat(shell("git merge side; git checkout --theirs hack.sfc").out()).contains("CONFLICT");
    fails("git resolve --prefer ours", 3, "no longer has", "tiles(3, 4)");

    sh("git checkout --ours hack.sfc");
    ok(setTile(5, 3, 4, 0x3B));
    ok("git resolve --prefer ours");
    assertThat(tile(5, 3, 4)).isEqualTo(0x3B);
  }

  @Test
  void oneOtherRawByteDoesNotHideTheLossOfOurCode() {
    String write = "rom write --offset 0x%X --bytes %s";
    commit("-b side", write.formatted(0x1000, "11"));
    commit("main", write.formatted(0x1000, "22"), write.formatted(0x1100, "AABBCC"));
    assertThat(shell("git merge side; git checkout --theirs hack.sfc").out()).contains("CONFLICT");
    ok(setTile(9, 0, 0, 0x3A));
    fails("git resolve --prefer ours", 3, "no longer has", "AABBCC ->");

    sh("git checkout --ours hack.sfc");
    ok(write.formatted(0x1200, "DD"));
    ok("git resolve --prefer ours");
    assertThat(List.of(bytes().u8(0x1000), bytes().u24(0x1100), bytes().u8(0x1200)))
        .containsExactly(0x22, 0xCCBBAA, 0xDD);
  }

  /// Room 1 has 14 sprites, to which they add one and we two.
  private void overfillARoom() {
    String add = "dungeon add-sprite --room 1 --y 3 --sprite ";
    commit("-b side", add + "keese --x 3");
    commit("main", add + "octorok --x 4", add + "octorok --x 5");
    assertThat(shell("git merge side").out()).contains("make room").doesNotContain("--prefer");
  }

  private List<Integer> columnsOfTheAddedSprites() {
    return json("entry show dungeon/sprites/1")
        .findValue("sprites")
        .valueStream()
        .filter(sprite -> sprite.get("y").asInt() == 3 && sprite.get("x").asInt() <= 5)
        .map(sprite -> sprite.get("x").asInt())
        .toList();
  }

  @Test
  void makingRoomKeepsBothSidesThoughItShiftsTheirPlaces() {
    overfillARoom();
    ok("dungeon remove-sprite --room 1 --index 0");
    ok("git resolve");
    assertThat(columnsOfTheAddedSprites()).containsExactlyInAnyOrder(3, 4, 5);
  }

  @Test
  void makingRoomDropsOurOwnChangesOnlyIfThatIsMeant() {
    overfillARoom();
    sh("git checkout --theirs hack.sfc");
    fails("git resolve", 3, "no longer has");
    ok("dungeon remove-sprite --room 1 --index 0");
    fails("git resolve", 3, "no longer has");

    sh("git checkout --ours hack.sfc");
    ok("dungeon remove-sprite --room 1 --index 14");
    fails("git resolve", 3, "sprites[14]", "--take-back");
    ok("git resolve --take-back");
    assertThat(columnsOfTheAddedSprites()).containsExactlyInAnyOrder(3, 5);
  }

  @Test
  void aCopierHeaderComesAndGoesWithTheSideThatChangedIt() {
    sh("git checkout -qb side");
    write("hack.sfc", WITH_HEADER);
    assertThat(sh("git commit -qam Header && git show")).contains("+copier header");
    commit("main", setTile(5, 3, 4, 0x37));
    sh("git merge side");
    assertThat(bytes().size() % 1024).isEqualTo(512);

    sh("git checkout -q side");
    write("hack.sfc", Fixture.ROM);
    commit("side", setTile(5, 3, 4, 0x36));
    assertThat(shell("git checkout -q main && git merge side").out()).contains("CONFLICT");
    ok("git resolve --prefer ours");
    assertThat(bytes().size() % 1024).isZero();
    assertThat(tile(5, 3, 4)).isEqualTo(0x37);
  }

  @Test
  void oneUndoTakesBackAResolveThatBroughtACopierHeader() {
    sh("git checkout -qb side");
    write("hack.sfc", WITH_HEADER);
    commit("side", setTile(5, 3, 4, 0x36));
    commit("main", setTile(5, 3, 4, 0x37));
    Bytes ours = bytes();
    assertThat(shell("git merge side").out()).contains("CONFLICT");
    ok("git resolve --prefer theirs --output ../copy.sfc");
    ok("git resolve --prefer theirs");
    sh("cmp hack.sfc ../copy.sfc");

    ok("history undo");
    assertThat(bytes().equals(ours)).isTrue();
    sh("git update-index --unresolve hack.sfc");
    ok("git resolve --prefer ours");
    assertThat(bytes().size() % 1024).isEqualTo(512);
    assertThat(tile(5, 3, 4)).isEqualTo(0x37);
  }

  @Test
  void ourCopierHeaderOutlivesASwap() {
    commit("-b side", setTile(5, 3, 4, 0x36));
    sh("git checkout -q main");
    write("hack.sfc", WITH_HEADER);
    commit("main", setTile(5, 3, 4, 0x37));
    assertThat(shell("git merge side; git checkout --theirs hack.sfc").out()).contains("CONFLICT");
    ok(setTile(5, 3, 4, 0x37));
    ok("git resolve --prefer ours");
    assertThat(sh("git status --porcelain")).isEmpty();
  }

  @Test
  void theDriverSparesZScreamAndSaysWhereForceGoes() {
    write("base", Fixture.ROM);
    ok("dungeon add-chest --room 5 --x 12 --y 14 --item 1 --output theirs");
    // Its event overlays.
    ok("rom write --offset 0x077676 --bytes 6B --output ours");
    fails("git merge-driver base ours theirs hack.sfc", 3, "169th chest", "`z3ed git resolve`");
  }

  @Test
  void commonAncestorsThatClashGiveWayToTheirOwnAncestor() {
    write("base", Fixture.ROM);
    ok(setTile(5, 3, 4, 0x36) + " --output ours");
    ok(setTile(5, 3, 4, 0x37) + " --output theirs");
    ok("git merge-driver --ancestors base ours theirs hack.sfc");
    assertThat(read(folder.resolve("ours")).equals(Fixture.ROM)).isTrue();
  }

  @Test
  void filesThatComeAndGoOrAreNoRomDoNotEndADiff() {
    write("-it's a.SMC", "not a ROM");
    assertThat(sh("git mv hack.sfc new.Sfc && git add . && git diff --cached"))
        .contains("no file -> a file that is no LoROM", "a/hack.sfc b/new.Sfc");
  }

  @Test
  void setupKeepsWhatIsThereAndSaysWhatItLacks() {
    write(".gitattributes", "*.asm text\r\n*.png binary");
    assertThat(sh("z3ed git setup")).contains("never push one to a public repository");
    assertThat(sh("z3ed git setup")).contains("already set up");
    assertThat(Text.read(folder.resolve(".gitattributes")))
        .startsWith("*.asm text\r\n*.png binary\r\n*.[sS]")
        .hasLineCount(4);
    sh("mv .git ../gone");
    fails("git setup", 1, "not in the working tree of a git repository");
    env.put("PATH", folder.toString());
    fails("git setup", 1, "git is not installed");
  }

  @Test
  void aPolicyStopsAMergeUntilResolveOverridesIt() {
    commit("-b side", setTile(6, 0, 0, 0x38));
    commit("main", setTile(5, 3, 4, 0x37));
    write(
        ".yaze/policies/rules.yaml",
        """
        version: 1.0
        applies_to: all
        policies:
          - {name: mine, type: change_constraint, severity: critical, forbidden_entries: [overworld/map/6]}
        """);
    Bytes ours = bytes();
    assertThat(shell("git merge side").out()).contains("policy 'mine'", "git resolve", "CONFLICT");
    assertThat(bytes().equals(ours)).isTrue();
    fails("git resolve", 4, "policy 'mine'");
    ok("git resolve --override --reason agreed");
    assertThat(List.of(tile(5, 3, 4), tile(6, 0, 0))).containsExactly(0x37, 0x38);
  }
}
