package z3ed.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.rom.Header;
import z3ed.api.rom.Rats;
import z3ed.overworld.TileMap;
import z3ed.palette.PaletteGroup;
import z3ed.testkit.Fixture;

/// Faults that users of other ROM tools have reported.
class FieldCasesIT extends Desk {
  private static final String RED =
      "palette set-color --group ow_main --id 1 --index 2 --color FF0000";
  private static final int RED_AT = 0x0DE6C8 + 2 * (35 + 2);
  private static final Bytes MARKER = Bytes.utf8("a marker of another tool");

  /// Ten cells that each need a new tile32, in a map that has no streams of its own.
  private static final String OVERFILL =
      IntStream.range(0, 10)
          .mapToObj(i -> setTile(0x83, 2 * i, 2 * i, 3000 + i))
          .collect(joining("\n"));

  @Test
  void aColourIsThereInANewProcessAndOnlyItsBytesChange() {
    assertThat(shell("z3ed " + RED).exit()).isZero();
    assertThat(
            shell("z3ed palette show --group ow_main --id 1 --format json")
                .json()
                .at("/colors/2/rgb")
                .asText())
        .isEqualTo("#FF0000");
    assertThat(Fixture.ROM.differences(bytes()).minus(Header.CHECKSUM).runs())
        .containsExactly(Range.sized(RED_AT, 2));
    assertThat(json("rom info").get("checksum_ok").asBoolean()).isTrue();
  }

  @Test
  void aRomThatCannotBeWrittenSaysSo() throws IOException {
    Files.setPosixFilePermissions(rom, PosixFilePermissions.fromString("r--r--r--"));
    fails(RED, 1, "read-only");
    assertThat(history()).isEmpty();
    ok(RED + " --output copy.sfc");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("hack.sfc", "copy.sfc");
  }

  @Test
  void aScriptWhoseLastEditCannotFitChangesNothing() {
    write("edits.txt", RED + "\npalette export armors 0 out.pal\n" + OVERFILL);
    fails("script run edits.txt --no-expand", 1, "bytes needed", "free", "--no-expand");
    assertThat(history()).isEmpty();
    assertThat(folder.resolve("out.pal")).doesNotExist();
    assertThat(json("script run edits.txt").get("expanded").asBoolean()).isTrue();
  }

  @Test
  void aMapThatSharedItsDataChangesAlone() {
    // Map 0x9B shares one stream with each of two maps.
    for (int map : List.of(0x00, 0x4A, 0x83, 0x9B, 0x2F)) {
      write("before.sfc", bytes());
      ok(setTile(map, 5, 5, 7));
      assertThat(json("rom diff --rom1 before.sfc").get("changes").findValuesAsText("entry"))
          .containsExactly(TileMap.key(map).path());
    }
  }

  @Test
  void everyReadingCommandSaysWhatANonRomIs() throws IOException {
    var random = new Random(19);
    try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("zip.sfc")))) {
      zip.putNextEntry(new ZipEntry("hack.sfc"));
      zip.write(Fixture.ROM.toArray());
    }
    write("empty.sfc", Bytes.EMPTY);
    write("zeros.sfc", Bytes.EMPTY.resized(1024));
    write("noise.sfc", Bytes.generate(RomBytes.MIB, _ -> random.nextInt()));
    write("huge.sfc", Fixture.ROM.resized(RomBytes.LIMIT + 1024));
    write("patch.sfc", "BPS1 and so on");
    Files.createDirectory(folder.resolve("folder.sfc"));
    var kinds =
        Map.of(
            "zip",
            "zip archive",
            "empty",
            "is empty",
            "zeros",
            "blank",
            "noise",
            "no SNES header",
            "folder",
            "a folder",
            "huge",
            "limit of 8 MiB",
            "patch",
            "a patch",
            "missing",
            "no such file");
    for (String command :
        List.of(
            "rom info",
            "rom validate",
            "rom space",
            "rom read --offset 0",
            "rom diff --rom1 hack.sfc",
            "rom generate-golden --output g.json",
            "palette list",
            "palette show --group hud --id 0",
            "palette export hud 0 a.pal",
            "palette render --output a.png",
            "sprite list",
            "resource list --type room",
            "label set --type room --id 1 --name a",
            "overworld get-tile --map 0 --x 0 --y 0",
            "overworld find-tile --tile 1",
            "overworld describe-map --map 0",
            "overworld render --map 0 --output a.png",
            "history list",
            "history undo",
            "agent list",
            "agent run 'Show ROM info'",
            RED,
            "init new")) {
      kinds.forEach((name, kind) ->
          assertThat(fails(command + " --rom " + name + ".sfc", 1, kind).err().lines()).hasSize(1));
    }
    kinds.forEach((name, kind) -> fails("rom diff --rom1 " + name + ".sfc", 1, kind));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.sfc", "a.smc", "A.SFC"})
  void aCopierHeaderChangesNothingAndIsKept(String name) {
    Bytes header = Bytes.generate(512, i -> i + 1);
    Path headered = write(name, header.concat(Fixture.ROM));
    ObjectNode info = (ObjectNode) json("rom info --rom " + name);
    assertThat(info.get("sha256")).isEqualTo(Fixture.expected("/cartridge/sha256"));
    assertThat(info.get("crc32")).isEqualTo(Fixture.expected("/cartridge/crc32"));
    assertThat(info.get("copier_header").asBoolean()).isTrue();
    assertThat(info.put("copier_header", false)).isEqualTo(json("rom info"));

    write("edits.txt", OVERFILL);
    assertThat(json("script run edits.txt --rom " + name)).isEqualTo(json("script run edits.txt"));
    assertThat(read(headered).sha256()).isEqualTo(header.concat(bytes()).sha256());
    ok("history undo --rom " + name);
    assertThat(read(headered).sha256()).isEqualTo(header.concat(Fixture.ROM).sha256());
  }

  @ParameterizedTest
  @CsvSource({"0, 0, Japan", "0, 1, Japan", "2, 0, Europe", "9, 0, Germany"})
  void anotherRegionIsNamedAndNeverWrittenTo(int region, int revision, String name) {
    patch(0x7FD9, Bytes.of(region, 1, revision));
    if (region == 0 && revision == 0) {
      Map.of(0x678F, 0, 0x67CF, 0xB9, 0x17301, 0xBF, 0x1740F, 0xBF)
          .forEach((at, value) -> patch(at, Bytes.of(value)));
    }
    assertThat(json("rom info").get("region").asText()).isEqualTo(name);
    for (String command :
        List.of(
            RED,
            setTile(0, 0, 0, 1),
            "sprite set --sprite 1 --health 1",
            "agent run 'Make soldiers red'",
            "sprite list")) {
      fails(command, 1, name, "only the US version");
    }
  }

  @Test
  void aGrownRomIsNamedAndRepaired() {
    write("hack.sfc", Fixture.patched(Fixture.ROM.resized(2 * RomBytes.MIB), 0x150000, MARKER));
    Result validation = run("rom validate");
    assertThat(validation.exit()).isEqualTo(1);
    assertThat(validation.out()).contains("size byte is 0x0A", "the checksum is");
    ok("rom repair");
    assertThat(json("rom validate").get("findings")).isEmpty();
  }

  @Test
  void zerosAloneStillMakeTheChecksumWrongOnceTheSizeByteIsRight() {
    write("hack.sfc", Fixture.ROM.resized(2 * RomBytes.MIB));
    assertThat(run("rom validate").out()).contains("size byte", "checksum");
    ok("rom repair");
    assertThat(bytes().u8(0x7FD7)).isEqualTo(0x0B);
    assertThat(bytes().u16(0x7FDE)).isEqualTo(Fixture.expected("/cartridge/checksum").asInt() + 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {0x100000, 0x180000, 0x300000})
  void oneRepairIsEnough(int size) {
    write("hack.sfc", Fixture.ROM.concat(Bytes.generate(size - RomBytes.MIB, i -> i / 3)));
    patch(0x7FDC, Bytes.of(0x12, 0x34));
    assertThat(run("rom validate").exit()).isEqualTo(1);
    ok("rom repair");
    ok("rom validate");
    assertThat(ok("rom repair").out()).isEqualTo("No change.\n");
  }

  @Test
  void settingATileToItselfIsNoChange() throws IOException {
    // Not even the checksum, which is wrong in this hack.
    patch(0x100, MARKER);
    Bytes before = bytes();
    Files.setLastModifiedTime(rom, FileTime.fromMillis(1_000_000));
    assertThat(ok(setTile(3, 4, 5, tile(3, 4, 5))).out()).isEqualTo("No change.\n");
    assertThat(Files.getLastModifiedTime(rom).toMillis()).isEqualTo(1_000_000);
    assertThat(bytes().sha256()).isEqualTo(before.sha256());
    assertThat(history()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"pal", "gpl", "act", "tpl", "col", "bin"})
  void everyPaletteSurvivesAnExportAndImport(String ending) {
    patch(RED_AT + 1, Bytes.of(0xC3));
    ok("rom repair");
    Bytes before = bytes();
    Function<String, String> forAll =
        verb ->
            Stream.of(PaletteGroup.values())
                .flatMap(group ->
                    group.keys().stream()
                        .map(key ->
                            "palette %s %s %d %2$s-%3$d.%s\n"
                                .formatted(verb, group, key.id(), ending)))
                .collect(joining());
    write("export.txt", forAll.apply("export"));
    write("import.txt", forAll.apply("import"));
    ok("script run export.txt");
    assertThat(ok("script run import.txt").out()).isEqualTo("No change.\n");
    Stream.of(PaletteGroup.values())
        .forEach(group -> ok("palette recolor --to orange --group " + group));
    ok("script run import.txt");
    assertThat(bytes().sha256()).isEqualTo(before.sha256());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "plain",
        "tagged",
        "manifest",
        "manifest of a yaze project",
        "manifest of one inside ours",
        "manifest of one in JSON"
      })
  void othersExpandedSpaceIsLeftAlone(String how) {
    ok("rom expand --size 2M");
    write("edits.txt", OVERFILL);
    // Exactly where the edit would have gone.
    ok("script run edits.txt --output trial.sfc");
    List<Range> theirs =
        List.of(
            Rats.scan(RomBytes.of(read(folder.resolve("trial.sfc")))).getFirst().block(),
            Range.sized(0x1F0000, 0x100));
    if (how.startsWith("manifest")) {
      String regions =
          theirs.stream()
              .map(r ->
                  "{\"start\": \"0x%06X\", \"end\": \"0x%06X\"}"
                      .formatted(
                          SnesAddress.of(r.start()).value(), SnesAddress.of(r.end()).value()))
              .collect(joining(","));
      write(
          how.equals("manifest") ? "hack_manifest.json" : "asm/hack_manifest.json",
          "{\"protected_regions\": {\"regions\": [" + regions + "]}}");
      if (how.endsWith("inside ours")) {
        write("../.yaze/labels.txt", "");
      }
      write(
          "hack.yaze",
          how.endsWith("JSON")
              ? "{\"yaze_project\":{\"code_folder\":\"asm\"}}"
              : "\n".repeat(100_000) + "[files]\r\ncode_folder = asm\r\n");
    } else {
      theirs.forEach(r ->
          patch(
              r.start(),
              how.equals("plain")
                  ? MARKER
                  : Bytes.utf8("STAR").concat(Bytes.words(r.size() - 9, 8 - r.size()))));
    }
    Bytes before = bytes();
    assertThat(json("script run edits.txt").get("changes")).hasSize(10);
    assertThat(before.differences(bytes()).intersect(Ranges.of(theirs))).isEqualTo(Ranges.NONE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"banks\": [{\"bank\": \"0x3C\", \"ownership\": \"ASM_OWNED\"}]}",
        "[{\"bank\": \"$BC\"}]"
      })
  void aBankThatTheManifestOwnsIsLeftAlone(String section) {
    write("hack_manifest.json", "{\"owned_banks\": " + section + "}");
    write("edits.txt", OVERFILL);
    ok("script run edits.txt");
    assertThat(Rats.scan(RomBytes.of(bytes())))
        .isNotEmpty()
        .allMatch(tag -> tag.block().start() / RomBytes.BANK == 0x3B);
  }

  @Test
  void aLayoutThatZScreamWouldMisreadNeedsForceOnceItHasSavedTheRom() {
    ok("rom expand");
    patch(0x1F0000, MARKER);
    patch(0x077676, Bytes.of(0x6B));
    write("edits.txt", OVERFILL);
    fails("script run edits.txt", 1, "ZScream has saved this ROM", "--force");
    assertThat(ok("script run edits.txt --force").out()).contains("will misread");
  }

  @Test
  void aTableOverCodeIsWrittenOnlyByForceUnlessItIsPlainlyACopy() {
    String edit = "sprite set --sprite 8 --health 77";
    patch(0x06B82A, Bytes.words(0x9000));
    fails(edit, 1, "0x069000-0x0690F2 for the sprites' health", "--force");
    assertThat(run("rom validate").out())
        .contains("fault: sprite properties: a pointer or operand");
    ok(edit + " --force");
    assertThat(bytes().u8(0x069008)).isEqualTo(77);
    patch(0x069000, bytes().slice(0x06B173, 243));
    ok(edit);
    assertThat(bytes().u8(0x069008)).isEqualTo(77);
  }

  @Test
  void whatADryRunAnnouncesIsWhatHappens() {
    var random = new Random(20);
    for (int round = 0; round < 12; round++) {
      Bytes before = read(write("before.sfc", bytes()));
      String edit =
          setTile(
              random.nextInt(160), random.nextInt(32), random.nextInt(32), random.nextInt(3748));
      JsonNode announced = json(edit + " --dry-run");
      assertThat(bytes().sha256()).isEqualTo(before.sha256());
      ok(edit);
      var ranges =
          Ranges.of(
              announced
                  .get("ranges")
                  .valueStream()
                  .map(r -> new Range(r.get("start").asInt(), r.get("end").asInt()))
                  .toList());
      assertThat(before.differences(bytes())).isEqualTo(ranges);
      assertThat(announced.get("bytes_changed").asInt()).isEqualTo(ranges.size());
      assertThat(json("rom diff --rom1 before.sfc").get("changes"))
          .hasSize(1)
          .isEqualTo(announced.get("changes"));
    }
  }

  @Test
  void theReleaseRunsFromAnyFolderInAnyLocale() {
    useDaemon();
    env.putAll(Map.of("LC_ALL", "C", "LANG", "C"));
    Result result =
        shell(
            """
            set -e
            mkdir 'mes jeux é' && cp -R "$(dirname "$(command -v z3ed)")/.." 'mes jeux é/z3ed ü+%41'
            ln -s "$PWD/mes jeux é/z3ed ü+%41/bin/z3ed" link
            cd 'mes jeux é' && ../link demo 'démo 日本' >/dev/null
            cd 'démo 日本' && unset Z3ED_ROM
            ../../link label set --type tile --id 0x36 --name 'épine' >/dev/null
            ../../link overworld set-tile --map village --x 9 --y 9 --tile ÉPINE
            ls\
            """);
    assertThat(result.out()).contains("-> 0x036 (épine)", "Saved as step 3", "diff.png");
  }
}
