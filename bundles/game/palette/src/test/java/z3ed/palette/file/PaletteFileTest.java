package z3ed.palette.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.command.InputFile;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;

class PaletteFileTest {
  private static final List<SnesColor> RED_BLUE =
      List.of(new SnesColor(0x001F), new SnesColor(0x7C00));

  private record Given(String name, Bytes content) implements InputFile {
    @Override
    public Bytes read(int limit) {
      return content;
    }

    @Override
    public void rewrite(Bytes next) {
      throw new AssertionError("reading writes nothing");
    }
  }

  private static PaletteFile read(String name, Bytes content) {
    return PaletteFile.read(new Given(name, content), null, 0);
  }

  private static Bytes hex(String text) {
    return Bytes.copyOf(HexFormat.of().parseHex(text.replace(" ", "")));
  }

  @ParameterizedTest
  @org.junit.jupiter.params.provider.EnumSource(FileFormat.class)
  void everyGroupSurvivesEveryFormatInBothLayouts(FileFormat format) {
    var random = new Random(14);
    for (PaletteGroup group : PaletteGroup.values()) {
      var palette =
          new Palette(random.ints(group.colors(), 0, 0x8000).mapToObj(SnesColor::new).toList());
      for (Layout layout : Layout.values()) {
        List<SnesColor> spread = layout.spread(palette, group);
        var file =
            new Given(format == FileFormat.COL ? "a.col" : "a.pal", format.write(spread, "a", 16));
        List<SnesColor> colors = PaletteFile.read(file, null, spread.size()).colors();
        Layout found = layout == Layout.PACKED ? Layout.detect(colors, group, "a") : layout;
        assertThat(found.gather(colors, found.firstIndex(group), group, "a"))
            .isEqualTo(palette.colors());
      }
    }
  }

  @Test
  void readsFilesAsOtherToolsWriteThem() {
    assertThat(read("a.bin", hex("1F00 007C")).colors()).isEqualTo(RED_BLUE);
    assertThat(
            read(
                    "a.pal",
                    hex("52494646 18000000 50414C20 64617461 0C000000 0003 0200 F8000000 0000FF04"))
                .colors())
        .isEqualTo(RED_BLUE);
    assertThat(read("a.tpl", hex("54504C00 F80000 0000F8").resized(4 + 48)).colors())
        .hasSize(16)
        .startsWith(RED_BLUE.toArray(SnesColor[]::new));
    assertThat(read("a.act", hex("FF0000 0000FF").resized(768).concat(hex("0002 FFFF"))).colors())
        .isEqualTo(RED_BLUE);
    assertThat(read("a.pal", hex("F80000 0000F8").resized(768)).colors())
        .hasSize(256)
        .startsWith(RED_BLUE.toArray(SnesColor[]::new));
    assertThat(read("A.COL", hex("1F00 007C").resized(1024)).colors())
        .hasSize(256)
        .startsWith(RED_BLUE.toArray(SnesColor[]::new));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "JASC-PAL\r\n0100\r\n2\r\n255 0 0\r\n0 0 255\r\n",
        "\uFEFFJASC-PAL\n0100\n2\n\n255 0 0 255\n0 0 255 255",
        "GIMP Palette\nName: é\nColumns: 2\n# a comment\n255   0   0\trouge écarlate\n  0   0 255 Index 1\n",
        "\uFEFFgimp palette\r255 0 0\r0 0 255\r\r"
      })
  void readsTextAsPeopleSaveIt(String text) {
    assertThat(read("a.txt", Bytes.utf8(text)).colors()).isEqualTo(RED_BLUE);
  }

  @Test
  void namesWhatIsWrongOrUnclear() {
    assertThatThrownBy(() -> read("a.pal", hex("1F00 007C 0000")))
        .hasMessageContaining("3 SNES colours or 2 RGB");
    assertThatThrownBy(() -> read("a.tpl", hex("54504C01").resized(20)))
        .hasMessageContaining("NES colours");
    assertThatThrownBy(() -> read("a.act", hex("FF0000"))).hasMessageContaining("cut short");
    assertThatThrownBy(() -> read("a.gpl", Bytes.utf8("GIMP Palette\n1 2 3\n1 2 300\n")))
        .hasMessageContainingAll("line 3", "300");
    assertThatThrownBy(() -> read("a.pal", Bytes.utf8("JASC-PAL\n0100\n3\n1 2 3\n")))
        .hasMessageContaining("third line");
  }

  @Test
  void ourFillerIsNeverTakenForColours() {
    List<SnesColor> magenta = List.of(new SnesColor(0x7C1F));
    for (FileFormat format : List.of(FileFormat.COL, FileFormat.TPL, FileFormat.RGB)) {
      assertThat(
              PaletteFile.read(new Given("a", format.write(magenta, "a", 1)), format, 0).colors())
          .isEqualTo(magenta);
    }
  }

  @Test
  void aRowOfSixteenIsNeverTakenForPacked() {
    for (PaletteGroup group :
        List.of(PaletteGroup.ARMORS, PaletteGroup.SPRITES_AUX1, PaletteGroup.OW_MAIN)) {
      // Even one that ends in black, so that only padding seems to follow.
      var palette =
          new Palette(
              IntStream.range(0, group.colors())
                  .mapToObj(i -> new SnesColor(group.colors() - 1 - i))
                  .toList());
      assertThatThrownBy(() -> Layout.detect(Layout.ROWS.spread(palette, group), group, "a"))
          .hasMessageContaining("not clear");
    }
  }

  @Test
  void changingOneColourKeepsEveryOtherByte() {
    String file = "GIMP Palette\r\n# mine\r\n  1   2   3\tnear black\r\n250 251 252\tsnow\r\n";
    assertThat(read("a.gpl", Bytes.utf8(file)).with(0, SnesColor.parse("red")))
        .isEqualTo(Bytes.utf8(file.replace("1   2   3", "255 0 0")));
  }
}
