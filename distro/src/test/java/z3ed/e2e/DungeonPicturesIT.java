package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;

class DungeonPicturesIT extends Desk {
  private static final int OUTLINE = 0xFFFF30C0;

  @Test
  void allRoomsGoInOneZip() throws IOException {
    fails("dungeon render --all --output rooms.png", 2, "rooms.zip");
    assertThat(json("dungeon render --all --output rooms.zip").get("rooms")).hasSize(296);
    ok("dungeon render --room 0x127 --output last.png");
    try (var zip = new ZipFile(folder.resolve("rooms.zip").toFile())) {
      assertThat(zip.size()).isEqualTo(296);
      assertThat(Bytes.copyOf(zip.getInputStream(zip.getEntry("room-0x127.png")).readAllBytes()))
          .isEqualTo(read(folder.resolve("last.png")));
    }
  }

  @Test
  void theDemoHasTwoDungeonsWhoseChangesShow() throws IOException {
    ok("demo .");
    env.put("Z3ED_ROM", "demo.sfc");
    assertThat(ok("rom validate").out()).isEqualTo("No faults.\n");
    assertThat(json("dungeon render --dungeon 0 --floor b1 --output a.png").get("rooms"))
        .map(JsonNode::asInt)
        .containsExactly(5);
    assertThat(
            json("dungeon render --dungeon 'Eastern Palace' --overlay --output a.png").get("rooms"))
        .hasSize(6);

    String room = ok("entry show dungeon/room/0x005").out();
    String sprites = ok("entry show dungeon/sprites/0x005").out();
    ok("entry import --from " + write("room.yaml", room.replace("x: 47", "x: 45")));
    ok("entry import --from " + write("sprites.yaml", sprites.replace("x: 22", "x: 20")));
    assertThat(ok("rom diff --image diff.png").err()).isEmpty();
    BufferedImage diff = ImageIO.read(folder.resolve("diff.png").toFile());
    assertThat(diff.getHeight()).isGreaterThan(2 * 512);
    // The chest in the first row of pictures, and the rat in the second.
    assertThat(diff.getRGB(0, 0, diff.getWidth(), 560, null, 0, diff.getWidth())).contains(OUTLINE);
    assertThat(diff.getRGB(0, 620, diff.getWidth(), 500, null, 0, diff.getWidth()))
        .contains(OUTLINE);
  }
}
