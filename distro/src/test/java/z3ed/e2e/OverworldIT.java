package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import z3ed.api.picture.Overlay;
import z3ed.testkit.Fixture;

class OverworldIT extends Desk {
  private static final String ENTRIES =
      "overworld/area overworld/items overworld/entrance overworld/hole overworld/exit overworld/transport"
          + " overworld/sprites overworld/tile16";

  private BufferedImage picture(String name) throws IOException {
    return ImageIO.read(folder.resolve(name).toFile());
  }

  @Test
  void aSpriteIsAddedByNameListedAndMarked() throws IOException {
    ok("overworld add-sprite --map 0 --state 1 --sprite octorok --x 35 --y 36");
    JsonNode sprites = json("overworld list-sprites --map 0 --state 1").get("sprites");
    assertThat(sprites.get(sprites.size() - 1).toString())
        .contains(
            "\"id\":8,\"name\":\"octorok\",\"map\":9,\"x\":3,\"y\":4,\"area\":0,\"area_x\":35,\"area_y\":36");

    ok("overworld render --map 9 --overlay --output map.png");
    ok("overworld render --map 9 --overlay --state 0 --output opening.png");
    assertThat(picture("map.png").getRGB(3 * 16 + 15, 4 * 16 + 15) & 0xFFFFFF)
        .isEqualTo(Overlay.SPRITE);
    assertThat(picture("opening.png").getRGB(3 * 16 + 15, 4 * 16 + 15) & 0xFFFFFF)
        .isNotEqualTo(Overlay.SPRITE);
  }

  /// Case 6.
  @Test
  void aFullTableOfItemsRelocatesOrRefuses() {
    String add = "overworld add-item --map 2 --x 3 --y 4 --item heart";
    fails(add + " --no-expand", 1, "1444 bytes needed, 1443 free");
    ok("overworld move-item --map 2 --index 0 --to-x 5 --to-y 5 --no-expand");
    assertThat(ok(add).out()).contains("ZScream", "2 MiB");
    assertThat(json("overworld list-items --map 2").get("items").findValuesAsText("name"))
        .contains("heart");
    assertThat(json("rom validate").get("findings")).isEmpty();
  }

  @Test
  void anExportBringsBackWhatWasScrambledAndEachChangeIsDrawn() throws IOException {
    write("clean.sfc", Fixture.ROM);
    ok("entry export %s --to all.yaml".formatted(ENTRIES));
    ok("entry import --from all.yaml");
    assertThat(bytes().equals(Fixture.ROM)).isTrue();

    write(
        "edits.txt",
        """
        overworld set-area --map 2 --graphics 1 --music 7
        overworld remove-item --map 2 --index 0
        overworld move-sprite --map 0x1B --state 0 --index 0 --to-x 1 --to-y 1
        overworld move-entrance --index 1 --to-x 1 --to-y 1
        overworld move-hole --index 2 --to-x 1 --to-y 9
        overworld move-exit --index 0 --to-x 1 --to-y 1
        overworld move-transport --index 0 --to-map 2 --to-x 1 --to-y 1
        overworld set-tile16 --tile bush --corner top-left --palette 1 --type 0x7F
        """);
    ok("script run edits.txt");
    String diff = "rom diff --rom1 clean.sfc --rom2 hack.sfc";
    assertThat(Set.copyOf(json(diff).get("changes").findValuesAsText("entry"))).hasSize(8);
    assertThat(ok(diff + " --image diff.png").err()).isEmpty();
    assertThat(picture("diff.png").getHeight()).isGreaterThan(7 * 512);

    ok("entry import --from all.yaml");
    assertThat(json(diff).get("changes")).isEmpty();
  }

  @Test
  void thePlannerRemovesOnlyWhatIsThere() {
    ok(setTile(0, 3, 4, 0x36));
    assertThat(ok("agent plan \"Remove the bush at 3,4\"").out())
        .contains("--x 3 --y 4 --tile 0x034 --was 0x36");
    fails(
        "overworld set-tile --map 0 --x 3 --y 4 --tile 0x034 --was sign",
        1,
        "has 0x036 (bush), not 0x101 (sign)");
  }
}
