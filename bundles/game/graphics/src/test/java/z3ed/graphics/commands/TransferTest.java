package z3ed.graphics.commands;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Command;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.Change;
import z3ed.graphics.LinkSprite;
import z3ed.graphics.Sheet;
import z3ed.graphics.file.Archive;
import z3ed.graphics.file.Colors;
import z3ed.graphics.file.Png;
import z3ed.graphics.picture.Drawing;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;
import z3ed.testkit.Fixture;
import z3ed.testkit.TestRom;

class TransferTest {
  private final TestRom rom = new TestRom();

  private Bytes export(String options) {
    return requireNonNull(rom.files.get(rom.query(new ExportGraphics(), options).file()));
  }

  private List<Change> load(String name, Bytes file, String options) {
    rom.files.put(name, file);
    return rom.edit(new ImportGraphics(), "--from " + name + " " + options);
  }

  private void refuses(String name, Bytes file, String options, String... messages) {
    assertThatThrownBy(() -> load(name, file, options))
        .isInstanceOf(UserError.class)
        .hasMessageContainingAll(messages);
  }

  private void change(Consumer<Transaction> change) {
    rom.edit(new AnyEdit(change), "");
  }

  @Command
  private record AnyEdit(Consumer<Transaction> change) implements Edit {
    @Override
    public void run(Transaction tx, Call call) {
      change.accept(tx);
    }
  }

  private Grid sheet(int id) {
    return rom.get(Sheet.key(id)).pixels();
  }

  private void setRow(PaletteGroup group, int id, IntUnaryOperator rgb) {
    change(tx ->
        tx.put(
            group.key(id),
            tx.get(group.key(id)).map((i, _) -> SnesColor.ofRgb(rgb.applyAsInt(i)))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--palette gray", "--file-format raw"})
  void everythingComesBackByteForByteAndAfterScrambling(String options) {
    Bytes all = export("--to all.zip " + options);
    assertThat(Archive.read(all)).hasSize(224);
    load("all.zip", all, "");
    assertThat(rom.bytes()).isEqualTo(Fixture.ROM);

    var random = new Random(5);
    change(tx ->
        Drawing.all()
            .forEach(drawing ->
                drawing.put(
                    tx,
                    Grid.of(
                        Sheet.WIDTH,
                        drawing.height(),
                        (_, _) -> random.nextInt(drawing.values())))));
    assertThat(load("all.zip", all, "")).hasSize(224);
    for (int id = 0; id < Sheet.COUNT; id++) {
      assertThat(rom.get(Sheet.key(id)).planar(Sheet.bitsPerPixel(id)).sha256())
          .isEqualTo(Fixture.expected("/graphics/sheets/" + id + "/sha256").asText());
    }
    assertThat(rom.bytes().slice(LinkSprite.PLACE)).isEqualTo(Fixture.ROM.slice(LinkSprite.PLACE));
  }

  @Test
  void anExportIsIndexedWithTheValuesAsIndicesAndTheChosenColors() {
    BufferedImage image =
        Editor.open(export("--sheet 0x10 --to a.png --palette dungeon_main:3:23"));
    assertThat(Grid.of(128, 32, (x, y) -> image.getRaster().getSample(x, y, 0)))
        .isEqualTo(sheet(0x10));
    for (int value = 1; value < 8; value++) {
      assertThat(SnesColor.ofRgb(((IndexColorModel) image.getColorModel()).getRGB(value)).word())
          .isEqualTo(
              Fixture.expected("/palettes/groups/dungeon_main/3/" + (22 + value)).asInt() & 0x7FFF);
    }
    assertThat(export("--sheet 0x73 --to a.bin")).isEqualTo(Fixture.ROM.slice(0x087000, 0x600));
  }

  @ParameterizedTest
  @EnumSource(Editor.class)
  void whatAnEditorSavedAgainImportsTheSame(Editor editor) {
    var random = new Random(6);
    for (Drawing drawing :
        List.of(new Drawing.OfSheet(0x10), new Drawing.OfSheet(0xDA), new Drawing.OfLink())) {
      for (String palette : List.of("", "--palette gray")) {
        Grid drawn =
            Grid.of(
                Sheet.WIDTH,
                drawing.height(),
                (x, _) -> x < 16 ? random.nextInt(drawing.values()) : 0);
        change(tx -> drawing.put(tx, drawn));
        String which = "--sheet " + drawing.word();
        Bytes saved = editor.saveAgain(export(which + " --to a.png " + palette));
        change(tx -> drawing.put(tx, Grid.of(Sheet.WIDTH, drawing.height(), (_, _) -> 0)));
        load("a.png", saved, which);
        change(tx -> assertThat(drawing.get(tx)).as(which + palette).isEqualTo(drawn));
      }
    }
  }

  @Test
  void thePaletteNeedNotBeNamedAgain() {
    Bytes png = export("--sheet 0x10 --to a.png --palette ow_aux:9:14");
    load("a.png", Editor.TRUE_COLOR.saveAgain(png), "--sheet 0x11");
    assertThat(sheet(0x11)).isEqualTo(sheet(0x10));
    load("a.png", Editor.GREYSCALE.saveAgain(png), "--sheet 0x13");
    assertThat(sheet(0x13)).isEqualTo(sheet(0x10));
    // The file's own note outlives the palette.
    setRow(PaletteGroup.OW_AUX, 9, _ -> 0);
    load("a.png", png, "--sheet 0x12");
    assertThat(sheet(0x12)).isEqualTo(sheet(0x10));
  }

  @Test
  void equalColorsStayApartAndOneThatCouldBeEitherIsRefused() {
    var random = new Random(7);
    var link =
        new LinkSprite(Grid.of(Sheet.WIDTH, LinkSprite.HEIGHT, (_, _) -> random.nextInt(16)));
    change(tx -> tx.put(LinkSprite.KEY, link));
    setRow(PaletteGroup.ARMORS, 0, _ -> 0xFFFFFF);
    Bytes png = export("--sheet link --to a.png");
    change(tx ->
        tx.put(
            LinkSprite.KEY, new LinkSprite(Grid.of(Sheet.WIDTH, LinkSprite.HEIGHT, (_, _) -> 0))));
    load("a.png", Editor.NEW_PALETTE.saveAgain(png), "--sheet link");
    assertThat(rom.get(LinkSprite.KEY)).isEqualTo(link);
    refuses(
        "a.png",
        Editor.painted(png, 3, 400, 0xFFFFFFFF),
        "--sheet link",
        "pixel (3, 400) is #FFFFFF, which could be value 1 or 2");
    refuses("a.png", Editor.GREYSCALE.saveAgain(png), "--sheet link", "could be value");
  }

  @Test
  void colorsThatFitTwoPalettesAreNotGuessedAt() {
    setRow(PaletteGroup.SPRITES_AUX1, 0, i -> 0x200000 * (i + 1));
    setRow(PaletteGroup.SPRITES_AUX1, 1, i -> 0x200000 * (7 - i));
    Bytes png =
        Editor.TRUE_COLOR.saveAgain(export("--sheet 0x10 --to a.png --palette sprites_aux1:1"));
    assertThat(load("a.png", png, "--sheet 0x10")).isEmpty();
    refuses("a.png", png, "--sheet 0x11", "sprites_aux1:0:0", "sprites_aux1:1:0");
    load("a.png", png, "--sheet 0x11 --palette sprites_aux1:1");
    assertThat(sheet(0x11)).isEqualTo(sheet(0x10));
  }

  @Test
  void paintedPixelsAreReadOrNamed() {
    setRow(PaletteGroup.SPRITES_AUX1, 0, i -> 0x200000 * (i + 1));
    change(tx -> tx.put(Sheet.key(0x10), new Sheet(Grid.of(128, 32, (x, _) -> x % 8))));
    Bytes png = export("--sheet 0x10 --to a.png --palette sprites_aux1");
    refuses(
        "a.png",
        Editor.painted(png, 70, 9, 0xFF123456),
        "--sheet 0x10",
        "pixel (70, 9) is #123456, which is not in the palette sprites_aux1:0:0");
    refuses(
        "a.png",
        Editor.painted(png, 70, 9, 0x80210000),
        "--sheet 0x10",
        "pixel (70, 9) is partly transparent");
    // Older tools widen a colour with zeros.
    Bytes painted = Editor.painted(Editor.painted(png, 1, 0, 0xFFE00000), 2, 0, 0x00123456);
    assertThat(load("a.png", painted, "--sheet 0x10"))
        .extracting(Change::at, Change::after)
        .containsExactly(tuple("pixels(1, 0)", 7), tuple("pixels(2, 0)", 0));
  }

  @Test
  void indicesCountOnlyWhenAskedFor() {
    var foreign =
        new Colors("foreign", IntStream.range(0, 16).mapToObj(i -> 0x0A0B01 * i + 3).toList());
    Bytes png = Png.write(sheet(0x10), foreign);
    refuses("a.png", png, "--sheet 0x11", "is not in");
    load("a.png", png, "--sheet 0x11 --by-index");
    assertThat(sheet(0x11)).isEqualTo(sheet(0x10));
    refuses(
        "a.png",
        Png.write(sheet(0x10).with(5, 6, 8), foreign),
        "--sheet 0x11 --by-index",
        "pixel (5, 6) has index 8");
    refuses(
        "a.png",
        Png.write(sheet(0x10).with(5, 6, 8), Colors.gray(8)),
        "--sheet 0x11",
        "pixel (5, 6) has index 8");
  }

  @Test
  void aFileOfTheWrongKindOrSizeIsRefused() {
    Bytes png = export("--sheet 0 --to a.png");
    refuses("a.png", png, "--sheet link", "128 x 32 pixels, and must be 128 x 448");
    refuses(
        "a.png",
        Editor.save(Editor.open(Editor.TRUE_COLOR.saveAgain(png)), "jpeg"),
        "--sheet 0",
        "JPEG");
    refuses("a.png", Bytes.EMPTY, "--sheet 0", "is empty");
    refuses("a.png", png.slice(0, png.size() - 20), "--sheet 0", "cut short");
    refuses(
        "a.png",
        Png.write(Grid.of(8193, 1, (_, _) -> 0), Colors.gray(8)),
        "--sheet 0",
        "limit of 8192 x 8192");
    refuses("a.bin", Bytes.EMPTY.resized(0x800), "--sheet 0", "2048 bytes, and must have 1536");
    refuses("a.png", png, "", "name one sheet");
    refuses("a.png", png, "--sheet 223", "from 0 to 222");
    refuses("a.png", png, "--sheet 0 --palette swords", "needs 7 colours in a row");
    refuses("a.png", png, "--sheet 0 --palette ow_main:0:1", "cannot start at index 1");
  }

  @Test
  void noDamagedByteGoesUnnoticed() {
    Bytes png = export("--sheet 0x61 --to a.png");
    for (int at = 0; at < png.size(); at++) {
      refuses(
          "a.png", Fixture.patched(png, at, Bytes.of(png.u8(at) ^ 0x10)), "--sheet 0x61", "PNG");
    }
  }

  @Test
  void anArchiveMayHoldSomeSheetsAndAllItsFaultsAreTold() {
    Bytes png = export("--sheet 0x10 --to a.png");
    Bytes some =
        Archive.write(
            Map.of(
                "gfx/0x11.PNG",
                png,
                "gfx/0x12.png",
                png,
                "__MACOSX/gfx/._0x11.PNG",
                Bytes.of(0),
                "13.png",
                png));
    assertThat(load("a.zip", some, "--sheet 0x12"))
        .extracting(Change::entry)
        .containsExactly("graphics/sheet/0x12");
    assertThat(load("a.zip", some, ""))
        .extracting(Change::entry)
        .containsExactly("graphics/sheet/0x11");
    assertThat(rom.warnings)
        .isNotEmpty()
        .allMatch(warning -> warning.startsWith("13.png is left out"));

    refuses("a.zip", some.slice(0, some.size() - 30), "", "cut short");
    refuses("a.zip", some, "--sheet link", "holds no file for Link's sprite");
    refuses(
        "a.zip",
        Archive.write(Map.of("0x01.png", png, "0x1.png", png)),
        "",
        "second file for sheet 0x01");
    refuses(
        "a.zip",
        Archive.write(Map.of("0x01.bin", Bytes.EMPTY.resized(Archive.LIMIT + 1))),
        "",
        "limit of 32 MiB");
    Bytes faulty =
        Archive.write(
            new TreeMap<>(Map.of("0x01.png", png, "0x02.bin", Bytes.of(1), "link.png", png)));
    assertThatThrownBy(() -> load("a.zip", faulty, ""))
        .hasMessageContaining("0x02.bin")
        .isInstanceOfSatisfying(
            UserError.class,
            e -> assertThat(e.hints()).anyMatch(hint -> hint.contains("link.png")));
  }

  @Test
  void aZsprFileBringsLinksPixelsAndColors() {
    Bytes pixels = Bytes.generate(0x7000, i -> i / 5);
    Bytes mail = Bytes.words(IntStream.range(0, 60).map(i -> 500 * i).toArray());
    Function<Bytes, Bytes> zspr =
        gloves -> {
          // The header, three empty names, the pixels and the palette.
          Bytes file =
              Bytes.utf8("ZSPR\1")
                  .concat(Bytes.words(0, 0xFFFF, 34, 0, 0x7000, 34 + 0x7000, 0, 124, 1))
                  .resized(34)
                  .concat(pixels)
                  .concat(mail)
                  .concat(gloves);
          int sum = file.sum(new Range(0, file.size()));
          return Fixture.patched(file, 5, Bytes.words(sum, ~sum));
        };
    load("a.zspr", zspr.apply(Bytes.words(0, 0)), "");
    assertThat(rom.bytes().slice(0x080000, 0x7000)).isEqualTo(pixels);
    assertThat(IntStream.range(0, 60))
        .allMatch(i -> (rom.bytes().u16(0x0DD308 + 2 * i) & 0x7FFF) == 500 * i);
    assertThat(rom.bytes().slice(0x0DEDF5, 4)).isEqualTo(Fixture.ROM.slice(0x0DEDF5, 4));
    Bytes gloved = zspr.apply(Bytes.words(0x1234, 0x4321));
    load("a.zspr", gloved, "--sheet link");
    assertThat(rom.bytes().slice(0x0DEDF5, 4)).isEqualTo(Bytes.words(0x1234, 0x4321));
    assertThat(rom.warnings).isEmpty();

    load("a.zspr", Fixture.patched(gloved, 34, Bytes.of(9)), "");
    assertThat(rom.warnings).singleElement().asString().contains("checksum");
    refuses("a.zspr", gloved.slice(0, 0x7000), "", "cut short");
    refuses("a.zspr", gloved, "--sheet 5", "only for --sheet link");
  }

  @Test
  void theListAgreesWithTheFixture() {
    ListGraphics.Listing listing = rom.query(new ListGraphics(), "");
    assertThat(listing.sheets())
        .hasSize(Sheet.COUNT)
        .allSatisfy(row -> {
          JsonNode expected = Fixture.expected("/graphics/sheets/" + row.id());
          assertThat(List.of(row.offset(), row.stored(), row.bpp()))
              .isEqualTo(
                  Stream.of("offset", "stored", "bpp")
                      .map(key -> expected.get(key).asInt())
                      .toList());
        });
    assertThat(listing.sheets().get(0xDD).sameDataAs()).isEqualTo(0x71);
    assertThat(rom.query(new ListGraphics(), "--use menu").sheets()).hasSize(7);
  }
}
