package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PaletteEditorIT extends Gui {
  private String color(String palette, int index) {
    return json("palette show " + palette).get("colors").get(index).get("rgb").asText();
  }

  /// In a group whose palettes have one row.
  private void clickSwatch(int id, int index) {
    click("canvas:Palette", 44 + 24 * index, 20 + 32 * id);
  }

  @Test
  void coloursAreTypedDraggedCopiedAndImported() throws IOException {
    write("before.sfc", bytes());
    String untouched = color("armors 1", 3);
    propose("palette set-color --group hud --id 1 --index 21 --color pink");
    launch();
    click("button:ProposalDrawer");
    click("button:Show in Editor");
    assertThat(text("Properties/label:Selection")).isEqualTo("hud 1, colour 21");
    click("button:End Preview");
    type("input:Search", "armors 1\n");
    assertThat(text("Properties/label:Selection")).isEqualTo("armors 1, colour 0");
    assertThat(text("combo:Sample")).isEqualTo("Link's sprite");

    // What is typed and not entered belongs to the colour that it was typed for.
    type("input:Color", "gold");
    clickSwatch(1, 3);
    assertThat(text("input:Color")).isEqualTo(untouched);
    assertThat(refused("Type", on("input:Color").put("text", "mauve\n").put("clear_first", true)))
        .contains("'mauve' is not a colour");
    assertThat(text("input:Color")).isEqualTo(untouched);

    // A drag over many values is one step.
    type("input:Color", "000000\n");
    drag("slider:Red", 6, 10, 400, 10);
    assertThat(text("input:Color")).isEqualTo("#FF0000");
    drag("canvas:ColorField", 100, 100, -20, -20);
    assertThat(text("input:Color")).isEqualTo("#FFFFFF");
    click("button:Undo");
    assertThat(text("label:Word")).endsWith("01F");
    click("button:Undo");
    assertThat(text("input:Color")).isEqualTo("#000000");
    click("button:Undo");
    assertThat(text("input:Color")).isEqualTo(untouched);

    clickSwatch(1, 0);
    press("ctrl C");
    press("DOWN");
    press("RIGHT");
    press("ctrl V");
    screenshot("palette-editor");

    click("Palette/Toolset/button:Export");
    type("input:File name", "mail (2).gpl\n");
    assertThat(folder.resolve("mail (2).gpl"))
        .content()
        .startsWith("GIMP Palette")
        .contains("255 214");

    // Sixteen colours could be read in two ways.
    write("row.gpl", "GIMP Palette\n0 0 0\n" + "0 0 255\n".repeat(15));
    choose("list:Groups", "swords");
    click("Palette/Toolset/button:Import");
    type("input:File name", "row.gpl\n");
    click("button:Read as Rows of 16");

    // The preview is of a room with that palette, and a click on it finds a pixel's colour.
    type("input:Search", "walls 8\n");
    assertThat(text("combo:Sample")).startsWith("Room 0x");
    click("canvas:Sample", 200, 200);
    assertThat(text("Properties/label:Selection")).startsWith("dungeon_main 8,");
    String picked = text("input:Color");
    ok("dungeon render --output room.png --room " + text("combo:Sample").split(" ", 3)[1]);
    assertThat(picked)
        .isEqualTo(
            "#%06X", ImageIO.read(folder.resolve("room.png").toFile()).getRGB(200, 200) & 0xFFFFFF);

    choose("list:Groups", "grass");
    type("input:Color", "teal");
    press("ctrl S");

    assertThat(
            json("rom diff --rom1 before.sfc")
                .get("changes")
                .valueStream()
                .map(change ->
                    change.get("entry").asText()
                        + " "
                        + change.get("at").asText()
                        + " "
                        + change.get("after").asText().replace("+", "")))
        .containsExactlyInAnyOrder(
            "palette/armors/0x01 colors[0] #FFD600",
            "palette/armors/0x02 colors[1] #FFD600",
            "palette/swords/0x00 colors[0] #0000FF",
            "palette/swords/0x00 colors[1] #0000FF",
            "palette/swords/0x00 colors[2] #0000FF",
            "palette/grass/0x00 colors[0] #008484");
  }
}
