package z3ed.graphics.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Header;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Draft;
import z3ed.graphics.Compression;
import z3ed.graphics.LinkSprite;
import z3ed.graphics.Sheet;
import z3ed.graphics.Streams;
import z3ed.testkit.Bench;
import z3ed.testkit.CodecLaws;
import z3ed.testkit.Fixture;

class SheetCodecTest {
  private final Bench bench = new Bench(new SheetCodec());

  @Test
  void everySheetOfTheFixtureIsAsExpected() {
    Rom rom = bench.open(Fixture.ROM);
    assertThat(rom.keys(Sheet.class)).hasSize(Fixture.expected("/graphics/sheets").size());
    for (Key<Sheet> key : rom.keys(Sheet.class)) {
      JsonNode expected = Fixture.expected("/graphics/sheets/" + key.id());
      assertThat(rom.get(key).planar(expected.get("bpp").asInt()).sha256())
          .as(key.path())
          .isEqualTo(expected.get("sha256").asText());
    }
  }

  @Test
  void planesMakePixelsWithTheLeftmostInTheTopBit() {
    var planar = new byte[0x600];
    // Row 1 of tile 17.
    planar[17 * 24 + 2] = (byte) 0b1010_0000;
    planar[17 * 24 + 3] = (byte) 0b0110_0000;
    planar[17 * 24 + 17] = (byte) 0b0010_0001;
    Sheet sheet = Sheet.fromPlanar(Bytes.copyOf(planar), 3);
    assertThat(IntStream.range(8, 16).map(x -> sheet.pixels().get(x, 9)))
        .containsExactly(1, 2, 7, 0, 0, 0, 0, 4);
  }

  @Test
  void randomSheetsReadBackAndLeaveTheOthersAlone() {
    var random = new Random(11);
    RomBytes rom = Fixture.ROM;
    // A shared pair, one stored plain, one of seven bytes, and any others.
    for (int id : List.of(0x71, 0xDE, 0x75, 0x61, 0x10, 0x9E, 0x10)) {
      Sheet sheet = noise(id, random);
      RomBytes after = bench.edit(rom, tx -> tx.put(Sheet.key(id), sheet));
      assertThat(bench.open(after).get(Sheet.key(id))).isEqualTo(sheet);
      assertThat(bench.diff(rom, after).stream().map(Change::entry).distinct())
          .containsExactly(Sheet.key(id).path());
      rom = after;
    }
  }

  private static Sheet noise(int id, Random random) {
    return new Sheet(
        Grid.of(
            Sheet.WIDTH, Sheet.height(id), (_, _) -> random.nextInt(1 << Sheet.bitsPerPixel(id))));
  }

  /// As the game finds it.
  private static int offset(RomBytes rom, int id) {
    return new SnesAddress(
            (rom.u8(0x4F80 + id) << 16) | (rom.u8(0x505F + id) << 8) | rom.u8(0x513E + id))
        .offset();
  }

  private static List<Integer> misdrawnByYaze(RomBytes rom) {
    var table = new SheetTable(rom);
    return IntStream.range(0, Sheet.COUNT)
        .filter(
            id -> Sheet.isCompressed(id) && Streams.hasOverlappingCopy(rom.slice(table.place(id))))
        .boxed()
        .toList();
  }

  @Test
  void keepsTheLaws() {
    CodecLaws.check(
        new SheetCodec(),
        Fixture.ROM,
        (sheet, random) ->
            new Sheet(
                sheet
                    .pixels()
                    .with(random.nextInt(Sheet.WIDTH), random.nextInt(32), random.nextInt(4))));
    CodecLaws.check(
        new LinkCodec(),
        Fixture.ROM,
        (link, random) ->
            new LinkSprite(
                link.pixels()
                    .with(
                        random.nextInt(Sheet.WIDTH),
                        random.nextInt(LinkSprite.HEIGHT),
                        random.nextInt(16))));
  }

  @Test
  void linksFourthPlaneAlternatesWithHisThird() {
    Grid pixels =
        Grid.of(Sheet.WIDTH, LinkSprite.HEIGHT, (_, _) -> 0).with(8, 9, 0b1001).with(15, 9, 0b0110);
    RomBytes rom =
        new Bench(new LinkCodec())
            .edit(Fixture.ROM, tx -> tx.put(LinkSprite.KEY, new LinkSprite(pixels)));
    var expected = new byte[0x7000];
    // Row 1 of tile 17.
    Bytes.of(0x80, 0x01).copyTo(expected, 17 * 32 + 2);
    Bytes.of(0x01, 0x80).copyTo(expected, 17 * 32 + 18);
    assertThat(rom.slice(0x080000, 0x7000)).isEqualTo(Bytes.copyOf(expected));
  }

  @Test
  void aSheetThatOutgrowsItsPlaceMovesAloneWhereThereIsRoom() {
    RomBytes before = bench.edit(Fixture.ROM, tx -> tx.grow(2 * RomBytes.MIB));
    Sheet sheet = noise(0x61, new Random(1));
    RomBytes after = bench.edit(before, tx -> tx.put(Sheet.key(0x61), sheet));
    assertThat(
            IntStream.range(0, Sheet.COUNT).filter(id -> offset(before, id) != offset(after, id)))
        .containsExactly(0x61);
    assertThat(offset(after, 0x61)).isGreaterThan(RomBytes.MIB);
    assertThat(Compression.GRAPHICS.decode(after, offset(after, 0x61), 0x600).data())
        .isEqualTo(sheet.planar(3));
  }

  @Test
  void anUncompressedSheetIsWrittenInPlace() {
    Sheet sheet = noise(0x75, new Random(2));
    RomBytes after = bench.edit(Fixture.ROM, tx -> tx.put(Sheet.key(0x75), sheet));
    assertThat(after.slice(0x087C00, 0x600)).isEqualTo(sheet.planar(3));
    assertThat(
            Fixture.ROM
                .differences(after)
                .minus(Header.CHECKSUM)
                .minus(Range.sized(0x087C00, 0x600))
                .isEmpty())
        .isTrue();
  }

  @Test
  void anUncompressedSheetThatAHackSharesIsRefused() {
    RomBytes hack = Fixture.ROM.with(0x505F + 0x74, Fixture.ROM.slice(0x505F + 0x73, 1));
    assertThatThrownBy(
            () -> bench.edit(hack, tx -> tx.put(Sheet.key(0x74), noise(0x74, new Random(3)))))
        .hasMessageContaining("shares its bytes with sheet 0x73");
  }

  @Test
  void copiesThatYazeMisdrawsAreTheLastResort() {
    // Each of these is several times shorter with such copies.
    Consumer<Transaction> stripes =
        tx ->
            IntStream.range(0x61, 0x71)
                .forEach(id ->
                    tx.put(
                        Sheet.key(id),
                        Sheet.fromPlanar(Bytes.generate(0x600, i -> i % 3 * 7 + id), 3)));
    RomBytes full = fullestWithoutSqueezing();
    RomBytes grown = bench.edit(full, stripes);
    assertThat(grown.size()).isEqualTo(2 * RomBytes.MIB);
    assertThat(misdrawnByYaze(grown)).isSubsetOf(misdrawnByYaze(full));

    Draft squeezed = bench.draft(full, false);
    stripes.accept(squeezed);
    assertThat(misdrawnByYaze(squeezed.finish())).hasSizeGreaterThan(misdrawnByYaze(full).size());
    assertThat(squeezed.notes()).anyMatch(note -> note.contains("yaze misdraws"));
    assertThat(bench.diff(grown, squeezed.finish())).isEmpty();
  }

  /// The fixture with as much noise in sheet 0x9E as shrinking the others makes room for.
  private RomBytes fullestWithoutSqueezing() {
    var table = new SheetTable(Fixture.ROM);
    Rom rom = bench.open(Fixture.ROM);
    int room =
        IntStream.range(0, 0xDD)
            .filter(Sheet::isCompressed)
            .map(id ->
                Math.max(
                    0,
                    table.place(id).size()
                        - Compression.GRAPHICS
                            .encode(rom.get(Sheet.key(id)).planar(Sheet.bitsPerPixel(id)))
                            .size()))
            .sum();

    var random = new Random(4);
    return bench.edit(
        Fixture.ROM,
        tx ->
            tx.put(
                Sheet.key(0x9E),
                Sheet.fromPlanar(Bytes.generate(0x600, i -> i < room ? random.nextInt() : 0), 3)));
  }

  @Test
  void aRedrawnSheetIsOneChangeAndAFewPixelsAreOneEach() {
    Key<Sheet> key = Sheet.key(0x61);
    Function<Integer, List<Change>> line =
        length ->
            bench.diff(
                Fixture.ROM,
                bench.edit(
                    Fixture.ROM,
                    tx ->
                        tx.put(
                            key,
                            new Sheet(
                                Grid.of(
                                    Sheet.WIDTH,
                                    32,
                                    (x, y) -> y == 5 && x >= 3 && x < 3 + length ? 1 : 0)))));
    assertThat(line.apply(2))
        .extracting(Change::at)
        .containsExactly("pixels(3, 5)", "pixels(4, 5)");
    assertThat(line.apply(100))
        .singleElement()
        .satisfies(change -> {
          assertThat(change.summary())
              .isEqualTo("sheet 0x61, pixels: 100 redrawn, from (3, 5) to (102, 5)");
          assertThat(change.before()).isNotEqualTo(change.after());
        });
  }

  @Test
  void aPixelTooDeepIsRefusedAndNotCut() {
    var sheet = new Sheet(Grid.of(Sheet.WIDTH, 32, (_, _) -> 8));
    assertThatThrownBy(() -> bench.edit(Fixture.ROM, tx -> tx.put(Sheet.key(0), sheet)))
        .hasMessageContaining("values below 8");
  }
}
