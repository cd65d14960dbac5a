package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import z3ed.testkit.Fixture;

class GraphicsIT extends Desk {
  @Test
  void aSheetIsCopiedReviewedAndUndone() throws IOException {
    ok("label set --type graphics --id 0xDA --name numerals");
    ok("graphics export --sheet numerals --to a.png");
    assertThat(ok("graphics import --sheet 0xDA --from a.png").out()).isEqualTo("No change.\n");
    write("before.sfc", bytes());

    assertThat(ok("graphics import --sheet 0xDD --from a.png").out())
        .startsWith("sheet 0xDD, pixels: ")
        .contains("Sheets 0x71 and 0xDD were one picture and now differ");
    JsonNode changes = json("rom diff --rom1 before.sfc --image diff.png").get("changes");
    assertThat(changes.findValuesAsText("entry")).containsExactly("graphics/sheet/0xDD");
    assertThat(ImageIO.read(folder.resolve("diff.png").toFile()).getWidth())
        .isGreaterThan(2 * 3 * 128);
    ok("rom validate");
    ok("history undo");
    assertThat(bytes()).isEqualTo(Fixture.ROM);
    fails(
        "graphics import --sheet 0 --from a.png",
        1,
        "a.png",
        "128 x 64 pixels, and must be 128 x 32");
  }

  @Test
  void theDemosHeroIsDrawnInADiff() throws IOException {
    ok("demo d");
    ok("graphics export --sheet link --to link.png --rom d/demo.sfc");
    ok("graphics import --sheet link --from link.png --output hero.sfc");
    assertThat(read(folder.resolve("hero.sfc")).slice(0x080000, 0x7000))
        .isEqualTo(read(folder.resolve("d/demo.sfc")).slice(0x080000, 0x7000));
    assertThat(ok("rom diff --rom1 hack.sfc --rom2 hero.sfc --image diff.png").out())
        .contains("\nLink's sprite, pixels: ")
        .hasLineCount(6)
        .endsWith("Wrote diff.png.\n");
    assertThat(ImageIO.read(folder.resolve("diff.png").toFile()).getHeight())
        .isGreaterThan(3 * 448);
  }

  @Test
  void importedLabelsGiveWayToTheProjectsAndToDefaults() {
    Path labels =
        write(".yaze/labels.txt", "# Mine\n[sprite]\n0x01=Buzzard # the big one\n0x02=Skull\n");
    write(
        "names.txt",
        "[Sprites Names]\n00 RAVEN\n01 Vulture\n02 Head\n03 Imp\n[Rooms Names]\nThrone\n");
    assertThat(ok("label import --from names.txt --dry-run").out())
        .startsWith("Would take 2 labels");
    assertThat(json("label list").get("labels")).hasSize(2);

    assertThat(ok("label import --from names.txt").out())
        .contains(
            "1 room, 1 sprite",
            "Skipped 1 (sprite 0x00): that is its default name",
            "Skipped 2 (sprite 0x01, sprite 0x02)");
    assertThat(labels)
        .hasContent(
            "# Mine\n[sprite]\n0x01=Buzzard # the big one\n0x02=Skull\n0x03=Imp\n\n[room]\n0x00=Throne\n");

    ok("label import --from names.txt --replace");
    assertThat(labels).hasContent("# Mine\n[sprite]\n0x02=Head\n0x03=Imp\n\n[room]\n0x00=Throne\n");

    write("stock.txt", "[room]\n1=Hall\n2=Yard\n");
    write("edited.txt", "[room]\n1=Hall\n2=Moat\n[item]\n3=Fork\n");
    assertThat(
            json("label import --from edited.txt --base stock.txt --type rooms")
                .get("imported")
                .findValuesAsText("name"))
        .containsExactly("Moat");
  }
}
