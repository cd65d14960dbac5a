package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;

class GraphicsEditorIT extends Gui {
  private static final String CANVAS = "canvas:Graphics";

  private Raster image(String name) throws IOException {
    return ImageIO.read(folder.resolve(name).toFile()).getRaster();
  }

  @Test
  void aSheetIsDrawnOnFilledExportedAndImported() throws IOException {
    write("blank.bin", Bytes.EMPTY.resized(0x600));
    ok("graphics import --sheet 0x80 --from blank.bin");
    ok("label set --type graphics --id 0x80 --name soldier");
    write("before.sfc", bytes());
    ok("graphics export --sheet link --to link.png");
    BufferedImage link = ImageIO.read(folder.resolve("link.png").toFile());
    int value = link.getRaster().getSample(100, 440, 0) ^ 1;
    link.getRaster().setSample(100, 440, 0, value);
    ImageIO.write(link, "png", folder.resolve("link.png").toFile());
    propose("graphics import --sheet link --by-index --from link.png");
    launch();
    click("button:ProposalDrawer");
    click("button:Show in Editor");
    assertThat(text("Graphics/Toolset/label:Position"))
        .isEqualTo("(100, 440), tile 0x37C, value " + value);
    screenshot("graphics-reveal");
    click("button:End Preview");

    type("input:Search", "sheet 0xDD\n");
    drag(CANVAS, 0, 0, 127, 63);
    assertThat(text("label:Status")).contains("0x71 and 0xDD were one picture and now differ");
    click("button:Undo");

    type("input:Search", "sheet soldier\n");
    assertThat(text("label:Label")).isEqualTo("soldier");

    // A wall across the sheet, which the fill stops at.
    click("button:Value5");
    drag(CANVAS, 20, 0, 20, 40);
    drag(CANVAS, 30, 0, 60, 31);
    click("button:Undo");
    click("button:Fill");
    press("3");
    click(CANVAS, 2, 2);
    click("button:Picker");
    click(CANVAS, 20, 9);
    click("button:Fill");
    ObjectNode withinTile = on(CANVAS).put("x", 42).put("y", 10);
    withinTile.putArray("modifiers").add("shift");
    succeed("Click", withinTile);

    choose("Graphics/Colors/combo:Palette", "sprites_aux1:2");
    screenshot("graphics-editor");
    // Longer than a sandbox's file may be named.
    String exported = "soldier".repeat(15) + ".png";
    click("Graphics/Toolset/button:Export");
    type("input:File name", exported + "\n");
    choose("list:Sheets", "0x81 sprite");
    write("blank.dump", Bytes.EMPTY.resized(0x600));
    click("Graphics/Toolset/button:Import");
    type("input:File name", "blank.dump\n");
    click("button:Read as Planar Bytes");
    assertThat(text("label:Compressed")).matches("\\d{1,2} bytes");
    click("Graphics/Toolset/button:Import");
    type("input:File name", exported + "\n");
    save();

    assertThat(json("rom diff --rom1 before.sfc").get("changes").findValuesAsText("entry"))
        .containsExactly("graphics/sheet/0x80", "graphics/sheet/0x81");
    ok("graphics export --sheet 0x81 --to saved.png --palette sprites_aux1:2");
    assertThat(read(folder.resolve("saved.png"))).isEqualTo(read(folder.resolve(exported)));
    Raster saved = image("saved.png");
    for (int y = 0; y < 32; y++) {
      for (int x = 0; x < 128; x++) {
        int expected = x < 20 ? 3 : x == 20 || (x / 8 == 5 && y / 8 == 1) ? 5 : 0;
        assertThat(saved.getSample(x, y, 0)).as("(%d, %d)", x, y).isEqualTo(expected);
      }
    }
  }

  @Test
  void aStrokeThatDoesNotFitIsRefusedAndLeavesTheView() throws IOException {
    // Other patches have taken all expanded space, and the sheets' own region is nearly full.
    var random = new Random(1);
    var noise = new byte[RomBytes.MIB];
    random.nextBytes(noise);
    ok("rom expand --size 2M");
    patch(RomBytes.MIB, Bytes.copyOf(noise));
    write("noise.bin", Bytes.copyOf(noise).slice(0, 0x600));
    int sheet = 0;
    while (run("graphics import --from noise.bin --sheet " + sheet).exit() == 0) {
      write("noise.bin", Bytes.copyOf(noise).slice(++sheet * 0x600, 0x600));
    }
    ok("graphics export --sheet 0xDD --to menu.png");
    int value = image("menu.png").getSample(4, 4, 0);

    launch();
    type("input:Search", "sheet 0xDD\n");
    click("button:Value" + (value + 1) % 4);
    // It shares its data with another sheet, so any change needs room for a whole one.
    assertThat(refused("Click", on(CANVAS).put("x", 4).put("y", 4)))
        .contains("no room for the graphics sheets");
    screenshot("graphics-editor-full");
    assertThat(text("Graphics/Toolset/label:Position"))
        .isEqualTo("(4, 4), tile 0x00, value " + value);
    expect("disabled:button:Undo");
  }
}
