package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.testkit.Fixture;

/// The manners that every command shares, and the files that people write for them.
class CommandLineIT extends Desk {
  private static final String EDIT = setTile(0, 1, 1, 5);

  @Test
  void optionsMayBeSpelledAndPlacedFreely() {
    JsonNode expected = json(EDIT + " --dry-run");
    assertThat(
            run("--format=JSON --dry_run overworld --rom hack.sfc set-tile --map=$0 --x=0x1 --y 01 --tile_id 5")
                .json())
        .isEqualTo(expected);
    assertThat(
            new com.fasterxml.jackson.dataformat.yaml.YAMLMapper()
                .<JsonNode>valueToTree(yaml(EDIT + " --dry-run --format yaml")))
        .isEqualTo(expected);
  }

  private Object yaml(String line) {
    return new org.yaml.snakeyaml.Yaml().load(ok(line).out());
  }

  @Test
  void positionsRunOnToTheEdgeOfTheWorld() {
    JsonNode found = json("overworld get-tile --map 0 --x 100 --y 50");
    assertThat(Stream.of("map", "x", "y", "tile").map(key -> found.get(key).asInt()))
        .containsExactly(0x0B, 4, 18, tile(0x0B, 4, 18));
    fails("overworld get-tile --map 0x3F --x 32 --y 0", 2, "from 0 to 31");
    fails("overworld get-tile --map 0x80 --x 0 --y 128", 2, "from 0 to 127");
    fails("overworld get-tile --map 1 --x -1 --y 0", 2, "not -1");
    fails("overworld set-tile --map 0 --x 0 --y 0 --tile-id=0x1234", 2, "3747 (0xEA3)");
  }

  @Test
  void fillFindAndReplaceAgree() {
    List.of(3746, 3747).forEach(tile -> ok("overworld replace-tile --to 0 --from " + tile));
    assertThat(
            json("overworld fill --map 0x40 --x 30 --y 31 --width 4 --height 2 --tile 3747")
                .get("changes"))
        .hasSize(8);
    assertThat(json("overworld find-tile --tile 3747").get("matches").findValuesAsText("map"))
        .containsExactly("64", "64", "65", "65", "72", "72", "73", "73");
    assertThat(json("overworld replace-tile --from 3747 --to 3746 --map 0x49").get("changes"))
        .hasSize(2);
    assertThat(json("overworld replace-tile --from 3747 --to 3746 --world light").get("changes"))
        .isEmpty();
    assertThat(json("overworld find-tile --tile 3746 --map 0x49").get("matches"))
        .hasToString("[{\"map\":73,\"x\":0,\"y\":0},{\"map\":73,\"x\":1,\"y\":0}]");
    fails(
        "overworld fill --map 7 --x 30 --y 0 --width 3 --height 1 --tile 1",
        2,
        "edge of the world");
  }

  @ParameterizedTest
  @CsvSource({
    "--map 9, 512, 512",
    "--area 9, 1024, 1024",
    "--area 2 --scale 3, 1536, 1536",
    "--world special, 4096, 2048"
  })
  void picturesHaveTheirSize(String what, int width, int height) throws IOException {
    ok("overworld render --output a.png " + what);
    assertThat(ImageIO.read(folder.resolve("a.png").toFile()))
        .extracting(BufferedImage::getWidth, BufferedImage::getHeight)
        .containsExactly(width, height);
  }

  @Test
  void everyCommandIsDescribedAndHasHelp() {
    JsonNode catalog = json("agent describe");
    assertThat(new ObjectMapper().<JsonNode>valueToTree(yaml("agent describe"))).isEqualTo(catalog);
    assertThat(ok("--help").out().lines()).allMatch(line -> line.length() <= 100);
    for (JsonNode resource : catalog.get("resources")) {
      assertThat(ok("help " + resource.get("name").asText()).out().lines())
          .allMatch(line -> line.length() <= 100);
      for (JsonNode action : resource.get("actions")) {
        String verb = action.get("command").asText();
        assertThat(action.get("effects")).as(verb).isNotEmpty();
        // The standard output of `mcp` is its client's, and `gui` has its window to speak through.
        assertThat(action.get("returns").isEmpty())
            .as(verb)
            .isEqualTo(verb.equals("mcp") || verb.equals("gui"));
        assertThat(action.findValuesAsText("description")).as(verb).noneMatch(String::isBlank);
        assertThat(ok(verb + " -h").out())
            .startsWith("Usage: z3ed " + verb)
            .isEqualTo(ok("help " + verb).out());
      }
    }
  }

  @Test
  void onlyAnOptionOfOneLetterHasACase() {
    assertThat(ok("HELP ROM")).isEqualTo(ok("help rom"));
    assertThat(ok("ROM Info --HELP").out()).startsWith("Usage: z3ed rom info");
    fails("rom info -H", 2, "no option -H");
  }

  @Test
  void aStackTraceNeedsVerbose() {
    assertThat(run("rom info --rom none").err()).doesNotContain("at z3ed.");
    assertThat(run("rom info --rom none --verbose").err()).contains("at z3ed.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# two tiles\nA\n\nB\n",
        "\uFEFFA\r\n  # indented\r\nB",
        "z3ed A\r\tz3ed   B  \r",
      })
  void scriptsReadTheSameHoweverTheyAreSaved(String script) {
    String text =
        script
            .replace("A", setTile(0, 1, 1, 5))
            .replace("B", "overworld set-tile --map “lost woods” --x 2 --y 1 --tile bush");
    assertThat(run(List.of("script", "run", "-"), text).out())
        .contains("tiles(1, 1)", "tiles(2, 1)", "2 changes");
  }

  @Test
  void aScriptsLinesSeeEachOtherButShareNoOptions() {
    write(
        "edits.txt",
        """
        sprite set --sprite 1 --health 1
        sprite set --sprite 2 --damage 3
        palette export armors 0 "back\\slash #1.pal"
        palette set-color --file "back\\slash #1.pal" --index 4 --color #0000FF
        palette import --group armors --id 1 --from "back\\slash #1.pal"
        palette export --group armors --id 1 --to second.pal
        palette show --group armors --id 1
        rom validate
        """);
    int health = json("sprite show --sprite 2").get("health").asInt();
    assertThat(json("script run edits.txt").findValue("colors").at("/4/rgb").asText())
        .isEqualTo("#0000FF");
    assertThat(json("sprite show --sprite 2").get("health").asInt()).isEqualTo(health);
    assertThat(folder.resolve("back\\slash #1.pal"))
        .hasSameBinaryContentAs(folder.resolve("second.pal"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "overworld set-tile --map 0 --x 1 --y 1 --tile 5 # why | 2 | a comment needs a line of its own",
        "message set --id 20 --text Hello there | 2 | put quotes around",
        "overworld set-tile --map 0 --x 1 --y 1 | 2 | '--tile=TILE'",
        "overworld set-tile --map 0 --x 1 --y 1 --tile 034 | 2 | write 34 or 0x034",
        "palette recolor --group ow_main --id 0 --to red --indexes 010 | 2 | write 10 or 0x010",
        "graphics export --sheet 2 --to a.png --palette dungeon_main:010 | 2 | write 10 or 0x010",
        "overworld settile | 2 | did you mean",
        "room list | 2 | did you mean `z3ed dungeon list-rooms`?",
        "proposal accept | 2 | did you mean `z3ed agent accept`?",
        "dungeon delete-sprite | 2 | `z3ed dungeon remove-sprite`",
        "sprite set --sprite keese --hp 5 | 2 | --health",
        "dungeon add-door --room 5 --wall up | 2 | --wall takes one of north, south, west, east, not 'up'",
        "rom info hack.sfc | 2 | --rom hack.sfc",
        "palette show armors | 2 | --id is missing",
        "message set --id 20 --text One\\nTwo | 1 | a new line is [2]",
        "dungeon render --room 5 --output room.yaml | 2 | must end in .png",
        "overworld render --map 0 --output map.jpg | 2 | must end in .png",
        "rom diff --rom1 hack.sfc --image changes.html | 2 | must end in .png",
        "rom info --rom other.sfc | 2 | outer command",
        "history undo | 2 | only a person",
        "script run edits.txt | 2 | another script",
        "palette export hud 0 edits.txt --file-format raw | 2 | an input of this command",
        "rom validate --golden hack.sfc | 1 | the check failed"
      })
  void aBadLineIsNamedAndNothingIsWritten(String line, int exit, String message) {
    write("edits.txt", EDIT + "\n\n" + line);
    fails("script run edits.txt", exit, "edits.txt line 3: ", message);
  }

  @Test
  void inputPastALimitIsRefusedByName() throws IOException {
    write("long.txt", "\n".repeat(1_000_001));
    fails("script run long.txt", 1, "1,000,000 lines");
    try (var file = new java.io.RandomAccessFile(folder.resolve("big.txt").toFile(), "rw")) {
      file.setLength(Text.LIMIT + 1L);
    }
    fails("script run big.txt", 1, "limit of 64 MiB");
    fails("overworld render --world light --scale 3 --output a.png", 2, "from 1 to 2");
    write("wide.txt", Bytes.copyOf(EDIT.getBytes(java.nio.charset.StandardCharsets.UTF_16)));
    fails("script run wide.txt", 1, "not UTF-8");
  }

  @Test
  void anOutputNeverReplacesARomOrAnInput() throws IOException {
    write("other.sfc", Fixture.ROM);
    Files.createSymbolicLink(folder.resolve("link.png"), rom);
    write("edits.txt", EDIT);
    for (String name : List.of("hack.sfc", "other.sfc", "link.png")) {
      fails("message export --to " + name, 2, "is a ROM");
    }
    fails(EDIT + " --output link.png", 2, "the ROM itself");
    fails("script run edits.txt --output ./edits.txt", 2, "an input");
    write("both.txt", EDIT + "\npalette export hud 0 out.bin");
    fails("script run both.txt --output out.bin", 2, "is a ROM");
    write("file.txt", "palette set-color --file mine.bin --index 0 --color red");
    Path mine = write("mine.bin", Bytes.of(0, 0));
    fails("script run file.txt --sandbox", 2, "cannot propose");
    assertThat(read(mine)).isEqualTo(Bytes.of(0, 0));
    fails("rom generate-golden --output nowhere/g.json", 1, "its folder does not exist");
  }

  @Test
  void aGoldenFileNamesWhatChanged() {
    ok("rom generate-golden --output golden.json");
    ok("rom validate --golden golden.json");
    write("golden.sfc", Fixture.ROM);
    ok("overworld fill --map 0x83 --x 0 --y 0 --width 9 --height 1 --tile 3747");
    for (String golden : List.of("golden.json", "golden.sfc")) {
      Result result = run("rom validate --format json --golden " + golden);
      assertThat(result.exit()).isEqualTo(1);
      assertThat(result.json().get("findings").findValuesAsText("entry"))
          .containsExactly("golden", "overworld/map/0x83");
    }
  }

  @Test
  void infoRecognisesTheCleanGameByItsCrc() {
    assertThat(json("rom info").get("clean").asBoolean()).isFalse();
    // Four bytes can give any file any CRC: run it backwards from the wanted value through those
    // bytes.
    int register = ~0x777AAC2F;
    for (int bit = 0; bit < 32; bit++) {
      register = register < 0 ? ((register ^ 0xEDB88320) << 1) | 1 : register << 1;
    }
    int tail =
        register ^ ~Integer.parseUnsignedInt(Fixture.ROM.slice(0, RomBytes.MIB - 4).crc32(), 16);
    patch(RomBytes.MIB - 4, Bytes.words(tail, tail >> 16));
    assertThat(ok("rom info").out()).contains("777aac2f", "the clean US game");
  }

  @Test
  void aCodecThatCannotReadAHackBlocksOnlyItsOwnCommands() {
    patch(0x01794D, Bytes.of(0, 0, 0));
    fails(EDIT, 1, "map 0x00");
    ok("palette set-color --group hud --id 0 --index 0 --color red");
    assertThat(run("rom validate").out()).contains("overworld/map/0x00");
  }

  @Test
  void aProjectIsFoundFromWithinAndKeepsItsBaseClean() throws IOException {
    env.remove("Z3ED_ROM");
    write("cut.sfc", Fixture.ROM.slice(0, 500_000));
    fails("init quest --rom cut.sfc", 1, "cut");
    assertThat(ok("init quest --rom hack.sfc").err()).contains("hack.sfc is not the clean game");
    assertThat(folder.resolve("quest/quest.sfc")).exists();
    assertThat(ok("init hack --rom hack.sfc").out()).contains("hack-hack.sfc");
    fails("init quest --rom hack.sfc", 1, "a project already");
    folder = Files.createDirectory(folder.resolve("quest/notes"));
    ok("label set --type tiles --id 5 --name 'old stump'");
    ok("overworld set-tile --map 0 --x 1 --y 1 --tile 'Old Stump'");
    assertThat(ok("rom diff").out()).contains("-> 0x005 (old stump)", "1 change");
    fails(EDIT + " --output ../../hack.sfc", 2, "clean base");
    fails(EDIT + " --rom ../../hack.sfc", 2, "clean base");
    assertThat(run("rom diff --exit-code").exit()).isEqualTo(1);
    assertThat(bytes().sha256()).isEqualTo(Fixture.ROM.sha256());

    assertThat(ok("patch create --output quest.bps").err()).isEmpty();
    patch(0x100, Bytes.of(1, 2, 3));
    for (String line : List.of("patch create --output quest.bps", "rom export --to text")) {
      fails(line, 1, "%s, not %s".formatted(bytes().crc32(), Fixture.ROM.crc32()));
    }
    assertThat(run("doctor").out()).contains("is not the clean base");
    ok("patch create --output quest.bps --base ../../hack.sfc");
  }

  @Test
  void theBaseIsWrittenOnlyToMakeItCleanAgain() throws IOException {
    env.remove("Z3ED_ROM");
    Path base = Files.createDirectory(folder.resolve("quest")).resolve("base.sfc");
    ok(EDIT + " --rom hack.sfc --output quest/base.sfc");
    ok("rom write --offset 0x100 --bytes EA --rom quest/base.sfc");
    Bytes clean = read(base);
    ok("init quest --rom quest/base.sfc");
    fails("history undo --rom quest/base.sfc", 2, "clean base");
    fails("history restore 0 --rom quest/base.sfc", 2, "clean base");
    fails(EDIT + " --rom hack.sfc --output quest/base.sfc", 2, "clean base");
    assertThat(read(base).equals(clean)).isTrue();

    write("quest/base.sfc", Fixture.ROM);
    ok("history restore 1 --rom quest/base.sfc");
    assertThat(read(base).equals(clean)).isTrue();
  }

  @Test
  void theDataFolderMarksNoProject() throws IOException {
    env.remove("YAZE_APP_DATA_DIR");
    ok(EDIT);
    assertThat(home.resolve(".yaze/z3ed/history")).isDirectory();
    assertThat(json("label set --type room --id 5 --name mine").get("file").asText())
        .isEqualTo(folder.resolve(".yaze/labels.txt").toString());
  }

  @Test
  void aClonedProjectReachesNothingOutsideItself() throws IOException {
    env.remove("Z3ED_ROM");
    Path outside = write("outside.txt", "");
    write("clone/.yaze/project.json", "{\"version\": 1, \"rom\": \"../hack.sfc\"}");
    folder = folder.resolve("clone");
    Files.createSymbolicLink(folder.resolve(".yaze/labels.txt"), outside);
    fails(EDIT, 1, "outside the project");
    write(".yaze/project.json", "{\"version\": 1, \"rom\": \"link.sfc\"}");
    Files.createSymbolicLink(folder.resolve("link.sfc"), rom);
    fails(EDIT, 1, "outside the project");
    fails("label set --type room --id 1 --name a", 1, "out of the project");
    fails(
        "overworld save-stamp ../../x --map 0 --x 0 --y 0 --width 1 --height 1 --rom ../hack.sfc",
        2,
        "cannot name a stamp");
    assertThat(outside).isEmptyFile();
  }

  @Test
  void labelsThatPeopleWroteAreKeptAsTheyWroteThem() {
    Path file =
        write(
            ".yaze/labels.txt",
            "\uFEFF# mine\r\n[Rooms]\r\n5 = Armoury = old\r\n$10=Well\r\n\r\n[sprite]\r\n0x08=Bob");
    ok("label set --type room --id 6 --name Hall");
    ok("label set --type room --id 16 --name ''");
    assertThat(read(file).latin1())
        .isEqualTo(
            "# mine\r\n[Rooms]\r\n5 = Armoury = old\r\n0x06=Hall\r\n\r\n[sprite]\r\n0x08=Bob\r\n");
    assertThat(json("resource list --type room").at("/resources/5"))
        .hasToString("{\"id\":5,\"name\":\"Armoury = old\",\"source\":\"project\"}");
    assertThat(json("sprite show --sprite bob").get("id").asInt()).isEqualTo(8);
    write(".yaze/labels.txt", "[room]\n1=Cell #2 # checked\n2=\"Hall\"\n3=\n");
    assertThat(json("label list").findValuesAsText("name")).containsExactly("Cell #2", "Hall");
    write(".yaze/labels.txt", "[room]\n012=Sanctuary\n");
    fails("label set --type room --id 6 --name Hall", 1, "line 2", "write 12 or 0x012");
    write(".yaze/labels.txt", "[room]\n5 Armoury\n");
    fails("label set --type room --id 6 --name Hall", 1, "labels.txt line 2");
    assertThat(file).hasContent("[room]\n5 Armoury\n");
  }

  @Test
  void aStampLetsTheGroundShowThrough() {
    int ground = tile(0, 31, 0);
    write(".yaze/stamps/Two_Posts.txt", "\uFEFF0x001 - $2\r\n");
    assertThat(json("overworld place-stamp 'two posts' --map 0 --x 30 --y 0").get("changes"))
        .hasSize(2);
    assertThat(List.of(tile(0, 30, 0), tile(0, 31, 0), tile(1, 0, 0)))
        .containsExactly(1, ground, 2);
    String save =
        "overworld save-stamp two_posts --map 0 --x 30 --y 0 --width 3 --height 1 --except 1";
    fails(save, 1, "--replace");
    ok(save + " --replace");
    assertThat(
            json("overworld place-stamp 'two posts' --map 2 --x 0 --y 0")
                .get("changes")
                .findValuesAsText("at"))
        .containsExactly("tiles(1, 0)", "tiles(2, 0)");
  }

  @Test
  void theDemoReplacesOnlyItselfAndKeepsWhatWasDoneToIt() {
    write("mine/demo.sfc", Fixture.ROM);
    fails("demo mine", 1, "left alone");
    ok("demo d");
    env.put("Z3ED_ROM", "d/demo.sfc");
    String first = json("rom info").get("sha256").asText();
    ok("rom validate");
    ok(EDIT);
    ok("label set --type overworld_map --id 0 --name mine");
    assertThat(ok("demo d").err()).contains("demo.sfc was reset");
    assertThat(ok("label list").out()).contains("mine");
    assertThat(json("rom info").get("sha256").asText()).isEqualTo(first);
    ok("history restore 3");
    assertThat(tile(0, 1, 1)).isEqualTo(5);
  }
}
