package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import z3ed.api.Text;
import z3ed.api.Words;
import z3ed.testkit.Fixture;

/// A whole hack of the packed fixture, from `init` to its release, as the guides tell it.
class HackIT extends Desk {
  private static final List<String> ROOMS = List.of("0x10", "0x11", "0x12");
  private static final int FIRST_MESSAGE = 0x20;
  private static final int MESSAGES = 50;
  private static final int GRASS = 0x34;
  private static final int BUSH = 0x36;

  @Test
  void fromTheCleanRomToAPatchAndBackFromText() throws IOException {
    require("git");
    Files.move(rom, folder.resolve("clean.sfc"));
    env.remove("Z3ED_ROM");
    rom = folder.resolve(json("init my-hack --rom clean.sfc").get("rom").asText());
    folder = folder.resolve("my-hack");
    env.put("GIT_CONFIG_NOSYSTEM", "1");
    sh(
        """
        git config --global user.name Test && git config --global user.email test@example.com &&
        git init -qb main && z3ed git setup\
        """);

    reworkTheVillage();
    sh("git add . && git commit -qm Village && git switch -qc friend");
    ok("dungeon add-sprite --room 0x10 --sprite rat --x 5 --y 5");
    ok("message set --id 0x100 --text 'From a friend.'");
    ok(setTile(0x18, 4, 3, BUSH));
    sh("git commit -qam Friend && git switch -q main");

    furnishRooms();
    redraw();
    rewriteMessages();
    assertThat(sh("git commit -qam Mine && git merge -q --no-edit friend"))
        .contains("by meaning. 3 changes");
    takeAProposal();
    assertIsTheHack();

    ok("patch create --to ../hack.bps");
    ok("rom export --to ../text");
    Path hack = rom;
    folder = Files.createDirectory(home.resolve("player"));
    env.put("YAZE_APP_DATA_DIR", home.resolve("their-data").toString());
    env.put("Z3ED_ROM", "mine.sfc");
    rom = write("mine.sfc", Fixture.ROM);
    ok("patch apply --patch ../work/hack.bps --output play.sfc");
    assertThat(read(folder.resolve("play.sfc")).sha256()).isEqualTo(read(hack).sha256());
    ok("rom import --from ../work/text");
    ok("rom diff --rom1 play.sfc --exit-code");
    assertIsTheHack();
    assertThat(read(home.resolve("work/clean.sfc")).sha256()).isEqualTo(Fixture.ROM.sha256());
  }

  private void reworkTheVillage() {
    String fill = "overworld fill --x 2 --y 2 --width 8 --height 6 --tile 'plain grass'";
    fails(fill + " --area 0x18", 2, "it takes --map");
    assertThat(ok(fill + " --map 'kakariko village'").out())
        .contains("45 more", "48 changes")
        .hasLineCount(6);
    ok(setTile(0x18, 3, 3, BUSH));
    ok("overworld save-stamp garden --map 0x18 --x 2 --y 2 --width 3 --height 3");
    ok("overworld place-stamp garden --map 0x18 --x 20 --y 20");
    ok("overworld add-item --map 0x18 --x 3 --y 3 --item heart");
    ok("overworld add-sprite --map 0x18 --x 6 --y 6 --sprite cucco");
    assertThat(ok("overworld move-sprite --map 0x18 --sprite moblin --to-x 7 --to-y 7").out())
        .contains("0 -> 7, of 0x12 (moblin)");
    ok("overworld remove-sprite --map 0x18 --sprite innkeeper");
    ok("overworld move-entrance --index 126 --to-x 8 --to-y 4");
    ok("overworld move-exit --index 10 --to-x 8 --to-y 5");
    ok("overworld set-area --map 0x18 --sign 0x20 --song kakariko");
  }

  private void furnishRooms() {
    var script = new StringBuilder();
    for (String room : ROOMS) {
      script
          .repeat("dungeon add-object --object statue --room %s\n".formatted(room), 12)
          .append("dungeon add-chest --item hookshot --room %s\n".formatted(room))
          .append("dungeon add-sprite --sprite keese --drop small --room %s\n".formatted(room));
    }
    write("../rooms.txt", script.toString());
    String said = ok("script run ../rooms.txt").out();
    assertThat(said).contains("169th chest", "42 changes").containsOnlyOnce("free spot");
    assertThat(said.lines()).hasSizeLessThan(20);
  }

  /// Mirrors a sheet, as an image editor would that saves in true colour.
  private void redraw() throws IOException {
    ok("palette recolor --group armors --id 0 --to red");
    BufferedImage old = sheet("");
    var mirrored = new BufferedImage(old.getWidth(), old.getHeight(), BufferedImage.TYPE_INT_RGB);
    mirrored
        .createGraphics()
        .drawImage(old, old.getWidth(), 0, -old.getWidth(), old.getHeight(), null);
    ImageIO.write(mirrored, "png", home.resolve("mirrored.png").toFile());
    ok("graphics import --sheet 0x80 --from ../../mirrored.png");
  }

  private BufferedImage sheet(String options) throws IOException {
    ok("graphics export --sheet 0x80 --palette gray --output sheet.png" + options);
    return ImageIO.read(folder.resolve("sheet.png").toFile());
  }

  private void rewriteMessages() {
    ok("message export --id 0x20-0x51 --to ../messages.txt");
    List<String> heads =
        Text.read(folder.resolve("../messages.txt"))
            .lines()
            .filter(line -> line.startsWith("@"))
            .toList();
    assertThat(heads).hasSize(MESSAGES);
    write(
        "../messages.txt",
        IntStream.range(0, MESSAGES)
            .mapToObj(i -> heads.get(i) + "\n" + tale(i) + "\n")
            .collect(Collectors.joining()));
    fails("message import --from ../messages.txt", 1, "50 faults", "--wrap");
    assertThat(ok("message import --from ../messages.txt --wrap").out().lines())
        .hasSizeLessThan(20);
  }

  private static String tale(int number) {
    return "The miller has a long tale to tell you, and this is its part %d.".formatted(number);
  }

  private void takeAProposal() {
    write(
        ".yaze/policies/agent.yaml",
        """
        version: 1.0
        policies:
          - {name: hands_off, type: change_constraint, severity: critical, forbidden_entries: [palette]}
          - {name: look_first, type: review_requirement, severity: critical, then: require_diff_review}
        """);
    String unwanted =
        json("agent run 'Recolor palette armors 0 to blue'").get("proposal_id").asText();
    fails("agent accept " + unwanted, 4, "hands_off");
    ok("agent reject " + unwanted);
    String id = json("agent run 'Place a bush at 3,4 on map 5'").get("proposal_id").asText();
    fails("agent accept", 2, id);
    fails("agent accept " + id, 4, "look_first");
    assertThat(ok("agent diff").out()).contains("tiles(3, 4)", "Policies allow it");
    ok("agent accept " + id);
  }

  private void assertIsTheHack() throws IOException {
    String clean = " --rom " + Words.quote(home.resolve("work/clean.sfc").toString());
    ok("rom validate");
    assertThat(
            json("rom diff" + clean.replace("--rom", "--rom1"))
                .at("/summary/kinds")
                .findValuesAsText("name"))
        .doesNotContain("raw bytes")
        .hasSize(10);

    assertThat(
            List.of(
                tile(0x18, 9, 7),
                tile(0x18, 3, 3),
                tile(0x18, 21, 21),
                tile(0x18, 4, 3),
                tile(5, 3, 4)))
        .containsExactly(GRASS, BUSH, BUSH, BUSH, BUSH);
    assertThat(placed("overworld list-sprites --map 0x18", "sprites"))
        .contains("cucco 6 6", "moblin 7 7")
        .noneMatch(sprite -> sprite.startsWith("innkeeper"));
    assertThat(placed("overworld list-items --map 0x18", "items")).contains("heart 3 3");
    assertThat(placed("overworld list-entrances --map 0x18", "entrances"))
        .anyMatch(way -> way.endsWith(" 8 4"));
    assertThat(placed("overworld list-exits --map 0x18", "exits"))
        .anyMatch(way -> way.endsWith(" 8 5"));
    assertThat(ok("overworld describe-map --map 0x18").out())
        .contains("message 0x20\n", "0x07 0x97 0x57 0x97");

    for (String room : ROOMS) {
      assertThat(gained("dungeon list-objects --room " + room, "statue", clean)).isEqualTo(12);
      assertThat(gained("dungeon list-chests --room " + room, "hookshot", clean)).isOne();
      assertThat(gained("dungeon list-sprites --room " + room, "(keese)", clean)).isOne();
    }
    assertThat(placed("dungeon list-sprites --room 0x10", "sprites")).contains("rat 5 5");

    assertThat(json("palette show armors 0").findValuesAsText("rgb"))
        .hasSize(15)
        .allMatch(rgb -> rgb.matches("#?..(..)\\1"))
        .contains("#FF6363");
    BufferedImage old = sheet(clean);
    BufferedImage now = sheet("");
    assertThat(IntStream.range(0, 128 * 32))
        .allMatch(i -> now.getRGB(i % 128, i / 128) == old.getRGB(127 - i % 128, i / 128));

    for (int i = 0; i < MESSAGES; i++) {
      assertThat(message(FIRST_MESSAGE + i).replaceAll("\\[[23]]", " ")).isEqualTo(tale(i));
    }
    assertThat(message(0x100)).isEqualTo("From a friend.");
  }

  private String message(int id) {
    return json("message get --id " + id).get("text").asText();
  }

  /// Each row's name and position.
  private List<String> placed(String query, String key) {
    return json(query)
        .get(key)
        .valueStream()
        .map(row -> "%s %s %s".formatted(row.path("name").asText(), row.get("x"), row.get("y")))
        .toList();
  }

  /// How many more rows of a listing hold `word` than in the clean ROM's.
  private long gained(String query, String word, String clean) {
    return ok(query).out().lines().filter(row -> row.contains(word)).count()
        - ok(query + clean).out().lines().filter(row -> row.contains(word)).count();
  }
}
