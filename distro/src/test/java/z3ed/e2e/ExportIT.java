package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.testkit.Fixture;

/// `rom export` and `rom import`.
final class ExportIT extends Desk {
  private static final String MAP = "text/overworld/map/0x05.yaml";
  private static final String EXPORT = "rom export --to text --base clean.sfc";
  private static final String IMPORT = "rom import --from text";

  @BeforeEach
  void keepTheCleanRom() {
    write("clean.sfc", Fixture.ROM);
  }

  private String text(String name) {
    return Text.read(folder.resolve(name));
  }

  private void typeTiles(String lines) {
    write(MAP, "overworld/map/0x05:\n  tiles:\n" + lines.indent(4));
  }

  /// Rebuilds `text` as on another machine, and returns the bytes.
  private Bytes rebuilt(String name) {
    env.put("YAZE_APP_DATA_DIR", home.resolve(name).toString());
    Path file = write(name, Fixture.ROM);
    ok(IMPORT + " --rom " + name);
    assertThat(json("rom diff --rom1 hack.sfc --rom2 " + name).get("changes")).isEmpty();
    env.put("YAZE_APP_DATA_DIR", data.toString());
    return read(file);
  }

  @Test
  void case20MovingOneSpriteChangesOneLine() {
    ok("rom export --to text");
    String name = "text/dungeon/sprites/0x007.yaml";
    List<String> before = text(name).lines().toList();
    write("moved.yaml", text(name).replaceFirst("x: (?!1,)\\d+", "x: 1"));
    ok("entry import --from moved.yaml");

    assertThat(json("rom export --to text").get("written").asInt()).isOne();
    List<String> after = text(name).lines().toList();
    assertThat(after).hasSameSizeAs(before);
    assertThat(IntStream.range(0, after.size()).filter(i -> !after.get(i).equals(before.get(i))))
        .hasSize(1);
    ok(IMPORT + " --rom clean.sfc");
    assertThat(json("rom diff --rom1 hack.sfc --rom2 clean.sfc").get("changes")).isEmpty();
  }

  @Test
  void importMergesAgainstTheLastStateInCommon() {
    ok(setTile(5, 3, 4, 1));
    ok(EXPORT);
    ok(setTile(5, 9, 9, 2));
    typeTiles("3,4: 7");
    fails(EXPORT, 3, "never imported");

    ok(IMPORT);
    assertThat(List.of(tile(5, 3, 4), tile(5, 9, 9))).containsExactly(7, 2);
    ok("history undo");
    ok(IMPORT);
    assertThat(tile(5, 3, 4)).isEqualTo(7);

    ok(setTile(5, 0, 0, 3));
    ok(EXPORT);
    ok("history undo");
    assertThat(ok(IMPORT).out()).contains("No change");

    ok(setTile(5, 3, 4, 8));
    assertThat(ok(IMPORT).out()).contains("No change");
    typeTiles("3,4: 9\n9,9: 2");
    fails(IMPORT, 3, "1 conflict");
    ok(IMPORT + " --prefer theirs");
    assertThat(tile(5, 3, 4)).isEqualTo(9);
  }

  @Test
  void aHackIsRebuiltFromItsChangesAlone() {
    ok(setTile(5, 3, 4, 1));
    ok("rom expand --size 2M");
    patch(0x100000, Fixture.ROM.slice(0x80000, 4096).concat(Bytes.of(0xA9, 0x01, 0x6B)));
    String sheet = ok("entry show graphics/sheet/1").out();
    write("copy.yaml", sheet.replaceFirst("graphics/sheet/\\w+", "graphics/sheet/2"));
    ok("entry import --from copy.yaml");
    ok(EXPORT);

    assertThat(text(MAP)).hasLineCount(3).contains("3,4");
    assertThat(text("text/graphics/sheet/0x02.yaml")).hasLineCount(3).contains("copy of");
    assertThat(text("text/raw/0x20.yaml")).contains("copy: 0x080000").hasLineCount(4);
    Bytes first = rebuilt("one.sfc");
    assertThat(first.size()).isEqualTo(2 * RomBytes.MIB);
    write(MAP, "\uFEFF# mine\r\noverworld/map/5:\r\n  tiles:\r\n    0x3, 4: 1 # here\r\n");
    assertThat(rebuilt("two.sfc").sha256()).isEqualTo(first.sha256());
    fails(IMPORT + " --base hack.sfc", 1, "hack.sfc is the wrong base");
  }

  @Test
  void aTableThatCodeHasMovedStaysWhereItIs() {
    ok("rom expand --size 2M");
    int table = Fixture.ROM.follow(0xB5DD);
    patch(0x130000, Fixture.ROM.slice(table, 2 * 296));
    patch(0xB5DD, Bytes.of(0x00, 0x80, 0x26));
    patch(table, Bytes.utf8("code in the place of the headers' pointers"));
    ok("dungeon add-object --room 5 --object 1 --x 5 --y 5");

    assertThat(ok(EXPORT).err()).contains("where its rooms lie", "before you publish");
    assertThat(RomBytes.of(rebuilt("one.sfc")).follow(0xB5DD)).isEqualTo(0x130000);
  }

  /// With a raw change in the text, the ROM is rebuilt. Without one, it is edited.
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void importWritesNothingWhereADamagedOperandLeads(boolean withRawChange) {
    patch(0x0394AD, Bytes.of(0x05));
    ok(EXPORT);
    write("text/dungeon/room/0x005.yaml", "dungeon/room/5:\n  - pits_hurt: true\n");
    if (withRawChange) {
      write("text/raw/0x00.yaml", "raw:\n  - {at: 0x10, bytes: EA EA}\n");
    }
    fails(IMPORT, 1, "cannot write the rooms: a pointer or operand seems damaged");
    assertThat(ok(IMPORT + " --force").out()).contains("pits_hurt: false -> true");
  }

  @ParameterizedTest
  @ValueSource(strings = {EXPORT, "rom export --to text"})
  void importSparesZScreamAsAnEditDoes(String export) {
    addChestToTextOfZScreamsRom(export);
    fails(IMPORT, 1, "0x005.yaml: line", "would misread it with a 169th chest");
    assertThat(ok(IMPORT + " --force").out()).contains("it now has a 169th chest");
  }

  @Test
  void aRawChangeInTheTextDoesNotLiftThatGuard() {
    addChestToTextOfZScreamsRom(EXPORT);
    write("text/raw/0x00.yaml", "raw:\n  - {at: 0x10, bytes: EA EA}\n");
    fails(IMPORT, 1, "would misread it with a 169th chest");
    assertThat(ok(IMPORT + " --force").out()).contains("it now has a 169th chest");
    assertThat(bytes().u16(0x10)).isEqualTo(0xEAEA);
  }

  private void addChestToTextOfZScreamsRom(String export) {
    write("other.sfc", Fixture.ROM);
    ok("dungeon add-chest --room 5 --x 12 --y 14 --item 1 --rom other.sfc");
    ok(export.replace("text", "other") + " --rom other.sfc");
    // Its event overlays.
    patch(0x077676, Bytes.of(0x6B));
    ok(export);
    write("text/dungeon/room/0x005.yaml", text("other/dungeon/room/0x005.yaml"));
  }

  @Test
  void aLargeAreaThatAnotherEditorHasSplitIsRebuilt() {
    for (int map : new int[] {0, 1, 8, 9}) {
      patch(0x125EC + map, Bytes.of(map));
      patch(0x12844 + map, Bytes.of(0));
      patch(0x1788D + map, Bytes.of(1));
    }
    assertThat(ok(EXPORT).err()).isEmpty();
    assertThat(text("text/overworld/area/0x00.yaml")).contains("size: small");
    assertThat(rebuilt("one.sfc").u8(0x125ED)).isOne();
  }

  @Test
  void branchesMergeAsText() {
    require("git");
    ok(EXPORT);
    String git = "git -C text -c user.name=t -c user.email=t@example.com ";
    String commit = git + "add -A && " + git + "commit -qm step";
    sh(git + "init -qb main && " + commit + " && " + git + "checkout -qb other");
    write("other.sfc", Fixture.ROM);
    ok(setTile(6, 1, 1, 3) + " --rom other.sfc");
    ok(EXPORT + " --rom other.sfc");
    sh(commit + " && " + git + "checkout -q main");
    ok(setTile(5, 3, 4, 1));
    ok(EXPORT);
    sh(commit + " && " + git + "merge -q --no-edit other");

    ok(IMPORT);
    assertThat(List.of(tile(5, 3, 4), tile(6, 1, 1))).containsExactly(1, 3);
  }

  @Test
  void keepingBothSidesOfAConflictGivesBothSidesEdits() {
    require("git");
    String add = "dungeon add-object --room 5 --x 5 --y 5 --object ";
    write("other.sfc", Fixture.ROM);
    write(
        "ours.txt",
        String.join(
            "\n",
            setTile(5, 3, 4, 1),
            setTile(5, 4, 4, 3),
            add + 1,
            add + 1,
            "rom write --offset 16 --bytes 0102"));
    write(
        "theirs.txt",
        String.join(
            "\n",
            setTile(5, 3, 4, 1),
            add + 2,
            "rom write --offset 16 --bytes 010203",
            "dungeon set-room --room 5 --palette 3"));
    ok("script run ours.txt");
    ok("script run theirs.txt --rom other.sfc");
    ok(EXPORT);
    ok("rom export --to other --base clean.sfc --rom other.sfc");
    sh(
        """
        : > none && for f in overworld/map/0x05 dungeon/room/0x005 raw/0x00; do
          git merge-file --union text/$f.yaml none other/$f.yaml || exit 1
        done\
        """);

    ok("rom merge --base clean.sfc --theirs other.sfc");
    var _ = rebuilt("both.sfc");
  }

  @Test
  void textThatGoesBackToAnEarlierExportIsNotOverwritten() {
    ok(EXPORT);
    ok(setTile(5, 3, 4, 1));
    ok(EXPORT);
    sh("rm " + MAP);
    fails(EXPORT, 3, "tiles(3, 4)");
  }

  @Test
  void anotherToolsEditsAreExportedButItsStaleSaveIsNot() {
    ok(setTile(5, 3, 4, 1));
    for (int i = 1; i <= 3; i++) {
      patch(0x10, Bytes.of(i));
      ok(EXPORT);
    }
    write("hack.sfc", Fixture.ROM);
    fails(EXPORT, 3, "tiles(3, 4)");
  }

  @Test
  void mistakesAreNamedAndNothingIsGuessed() throws IOException {
    write("mine/notes.txt", "mine");
    fails("rom export --to mine --overwrite", 1, "is not an export");
    ok(setTile(5, 3, 4, 1));
    ok(EXPORT);
    write("text/README.md", "A hack.");
    write("stranger.sfc", Fixture.patched(Fixture.ROM, 0x10, Bytes.of(1, 2, 3)));
    fails(IMPORT + " --rom stranger.sfc", 1, "not known", "--ancestor");

    typeTiles("3,4: 1\n40,4: 1");
    fails(IMPORT, 1, MAP + ": line 4");
    Files.move(folder.resolve(MAP), folder.resolve("text/overworld/map/5.yaml"));
    fails(IMPORT, 1, "should be named " + MAP);
    Files.createSymbolicLink(folder.resolve("text/dungeon"), folder.resolve("mine"));
    fails(EXPORT + " --overwrite", 1, "text/dungeon is a link");
  }
}
