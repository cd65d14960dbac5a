package z3ed.overworld.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.UserError;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Header;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Draft;
import z3ed.overworld.Position;
import z3ed.overworld.Tile16;
import z3ed.overworld.TileMap;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;

class MapCodecTest {
  private static final List<Integer> TILE32_OPERANDS =
      List.of(0x0176AC, 0x0176EC, 0x01772C, 0x01776C);

  private final Bench bench = new Bench(new MapCodec(), new Tile16Codec());

  private record Stroke(Position at, int tile) {
    static Stroke any(Random random) {
      return new Stroke(
          new Position(random.nextInt(160), random.nextInt(32), random.nextInt(32)),
          random.nextInt(3748));
    }

    void apply(Transaction tx) {
      at.set(tx, tile);
    }
  }

  /// Three new tile32s, which is one more than the fixture has room for.
  private static void overfill(Transaction tx) {
    IntStream.range(0, 3).forEach(i -> new Position(0x83, 2 * i, 0).set(tx, 3700 + i));
  }

  private List<Grid> maps(RomBytes rom) {
    Rom decoded = bench.open(rom);
    return new ArrayList<>(
        decoded.keys(TileMap.class).stream().map(key -> decoded.get(key).tiles()).toList());
  }

  @Test
  void everyMapAndTile16OfTheFixtureIsAsExpected() {
    assertThat(maps(Fixture.ROM).stream().map(map -> Bytes.words(map.cells().toArray()).sha256()))
        .isEqualTo(Fixture.expected("/maps/maps").findValuesAsText("sha256"));
    Rom rom = bench.open(Fixture.ROM);
    int[] words =
        rom.keys(Tile16.class).stream()
            .flatMap(key -> rom.get(key).words().stream())
            .mapToInt(word -> word)
            .toArray();
    assertThat(Bytes.words(words).sha256())
        .isEqualTo(Fixture.expected("/tiles/tile16_sha256").asText());
  }

  /// Without room to grow, every edit must find its bytes in the two regions, or change nothing.
  @Test
  void editsThatReuseTile32sNeedNoExpansion() {
    var random = new Random(15);
    RomBytes rom = Fixture.ROM;
    List<Grid> model = maps(rom);
    int stored = 0;
    for (int round = 0; round < 60; round++) {
      int map = random.nextInt(160);
      Grid source = model.get(random.nextInt(160));
      int row = random.nextInt(16);
      Grid old = model.get(map);
      Grid edited = Grid.of(32, 32, (x, y) -> (y / 2 == row ? source : old).get(x, y));
      Draft draft = bench.draft(rom, false);
      draft.put(TileMap.key(map), new TileMap(edited));
      try {
        rom = draft.finish();
        model.set(map, edited);
        stored++;
      } catch (UserError e) {
        assertThat(e).hasMessageMatching("no room for the overworld maps: \\d+ bytes needed, .*");
      }
      assertThat(maps(rom)).isEqualTo(model);
    }
    // The 38 spare bytes alone would hold two or three of these.

    assertThat(stored).isGreaterThan(15);
    assertThat(bench.diff(Fixture.ROM, rom))
        .allMatch(change -> change.entry().startsWith("overworld/map/"));
  }

  @Test
  void wholeRandomMapsReadBack() {
    var random = new Random(16);
    List<Grid> model = maps(Fixture.ROM);
    random
        .ints(20, 0, 160)
        .forEach(map -> model.set(map, Grid.of(32, 32, (_, _) -> random.nextInt(3748))));
    RomBytes rom =
        bench.edit(
            Fixture.ROM,
            tx ->
                IntStream.range(0, 160)
                    .forEach(map -> tx.put(TileMap.key(map), new TileMap(model.get(map)))));
    assertThat(maps(rom)).isEqualTo(model);
  }

  @Test
  void aTile32WithOneUseIsRedefinedAndNoStreamChanges() {
    var streams = new MapStreams(Fixture.ROM);
    List<Integer> all =
        IntStream.range(0, 160).flatMap(map -> IntStream.of(streams.numbers(map))).boxed().toList();
    Map<Integer, Long> uses =
        all.stream().collect(Collectors.groupingBy(tile32 -> tile32, Collectors.counting()));
    int cell =
        IntStream.range(0, all.size())
            .filter(i -> uses.get(all.get(i)) == 1)
            .findFirst()
            .orElseThrow();
    RomBytes after =
        bench.edit(
            Fixture.ROM,
            tx -> new Position(cell / 256, cell % 16 * 2, cell % 256 / 16 * 2).set(tx, 3747));
    assertThat(
            Fixture.ROM
                .differences(after)
                .minus(Header.CHECKSUM)
                .minus(new Range(0x018000, 0x01B400)))
        .isEqualTo(Ranges.NONE);
  }

  @Test
  void fullTablesMoveToZScreamsPlacesWithEveryOperand() {
    RomBytes rom = bench.edit(Fixture.ROM, MapCodecTest::overfill);
    List<Integer> places = List.of(0x018000, 0x020000, 0x1F0000, 0x1F8000);
    List<Integer> distances = List.of(0, 7, 14, 21, 28, 46);
    for (int i = 0; i < 24; i++) {
      assertThat(rom.follow(TILE32_OPERANDS.get(i / 6) + distances.get(i % 6)))
          .isEqualTo(places.get(i / 6) + i % 6);
    }
    assertThat(bench.diff(Fixture.ROM, rom)).hasSize(3);
    assertThat(bench.diff(rom, Fixture.ROM)).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(ints = {0x1F3000, 0x01B3F4})
  void aPlaceThatIsTakenIsLeftAloneAndTheResultSaysSo(int taken) {
    RomBytes hack =
        Fixture.patched(Fixture.ROM.resized(2 * RomBytes.MIB), taken, Bytes.utf8("mine"));
    Draft draft = bench.draft(hack, true);
    overfill(draft);
    RomBytes rom = draft.finish();
    assertThat(bench.diff(hack, rom)).hasSize(3);
    assertThat(draft.notes()).singleElement().asString().contains("ZScream");
    // The tables' size is still known, so they do not move again.
    Draft next = bench.draft(rom, true);
    IntStream.range(0, 16).forEach(i -> new Position(0x84, 2 * i, 2).set(next, 3600 + i));
    assertThat(TILE32_OPERANDS.stream().map(next.finish()::follow))
        .isEqualTo(TILE32_OPERANDS.stream().map(rom::follow).toList());
  }

  @Test
  void equalTile32sAreUnitedBeforeTheTablesGrow() {
    // Make tile32s 4 to 7 copies of 0 to 3.
    RomBytes hack = Fixture.ROM;
    for (int operand : TILE32_OPERANDS) {
      hack = Fixture.patched(hack, hack.follow(operand) + 6, hack.slice(hack.follow(operand), 6));
    }
    Draft draft = bench.draft(hack, false);
    overfill(draft);
    assertThat(bench.diff(hack, draft.finish())).hasSize(3);
  }

  @Test
  void whenEvenTheLargerTablesAreFullTheErrorCounts() {
    var random = new Random(17);
    assertThatThrownBy(() ->
            bench.edit(
                Fixture.ROM,
                tx ->
                    IntStream.range(0, 80)
                        .forEach(map ->
                            tx.put(
                                TileMap.key(map),
                                new TileMap(Grid.of(32, 32, (_, _) -> random.nextInt(3748)))))))
        .hasMessageMatching("no room in the tile32 tables: \\d+ more needed .*, \\d+ free .*");
  }

  @Test
  void mirroredPointersAndMovedTablesReadTheSame() {
    RomBytes hack =
        Fixture.patched(
            Fixture.ROM.resized(2 * RomBytes.MIB), 0x1E8000, Fixture.ROM.slice(0x078000, 3748 * 8));
    hack = Fixture.patched(hack, 0x017457, Bytes.of(0x00, 0x80, 0xBD));
    hack =
        Fixture.patched(
            hack,
            0x150000,
            Bytes.generate(480, i -> Fixture.ROM.u8(0x01794D + i) | (i % 3 == 2 ? 0x80 : 0)));
    hack = Fixture.patched(hack, 0x01759E, SnesAddress.of(0x150000).bytes());
    assertThat(maps(hack)).isEqualTo(maps(Fixture.ROM));
    RomBytes edited = bench.edit(hack, tx -> new Position(0, 0, 0).set(tx, 4095));
    assertThat(bench.diff(hack, edited)).singleElement().extracting(Change::after).isEqualTo(4095);
  }

  @Test
  void oneDamagedMapBlocksEditsButNotReadingTheOthers() {
    RomBytes damaged = Fixture.patched(Fixture.ROM, 0x01794D + 3 * 7, Bytes.of(0, 0, 0x7E));
    assertThat(bench.open(damaged).get(TileMap.key(8)))
        .isEqualTo(bench.open(Fixture.ROM).get(TileMap.key(8)));
    assertThatThrownBy(() -> bench.edit(damaged, MapCodecTest::overfill))
        .hasMessageContaining("map 0x07");
    assertThat(bench.validate(damaged))
        .singleElement()
        .extracting(Finding::entry)
        .isEqualTo("overworld/map/0x07");
  }

  @Test
  void aHookInTheTile32LoaderIsCodeAndIsNeverTakenForAnOperand() {
    Bytes hook = Bytes.of(0x22, 0x00, 0x80, 0x20);
    RomBytes hooked = Fixture.patched(Fixture.ROM, 0x0176B2, hook);
    assertThat(bench.diff(Fixture.ROM, hooked))
        .isNotEmpty()
        .allMatch(change -> change.entry().equals(Change.RAW));
    assertThatThrownBy(() -> bench.edit(hooked, MapCodecTest::overfill))
        .hasMessageContaining("a patch has changed the code");
  }

  @Test
  void aSideThatMovedATableGivesTheMergeItsLayout() {
    RomBytes moved = Fixture.patched(Fixture.ROM, 0x03F8A0, Fixture.ROM.slice(0x01794D, 480));
    moved =
        Fixture.patched(
            Fixture.patched(moved, 0x01759E, SnesAddress.of(0x03F8A0).bytes()),
            0x01794D,
            Bytes.generate(480, _ -> 0xFF));
    RomBytes other =
        bench.edit(Fixture.patched(Fixture.ROM, 0x03FF00, Bytes.of(0xEA)), MapCodecTest::overfill);
    for (List<RomBytes> sides : List.of(List.of(moved, other), List.of(other, moved))) {
      RomBytes merged = bench.edit(sides.get(0), tx -> tx.merge(Fixture.ROM, sides.get(1), null));
      assertThat(List.of(merged.follow(0x01759E), merged.u8(0x03FF00)))
          .containsExactly(0x03F8A0, 0xEA);
      assertThat(maps(merged)).isEqualTo(maps(other));
    }
  }

  @Test
  void twoSidesRandomEditsMergeInEitherOrder() {
    var random = new Random(18);
    for (int round = 0; round < 6; round++) {
      // Few maps, so that the sides meet in streams and tile32s.
      var strokes = new LinkedHashMap<Position, Stroke>();
      Stream.generate(() -> Stroke.any(random))
          .limit(2L << round)
          .map(s ->
              new Stroke(new Position(s.at().map() % 2, s.at().x() % 8, s.at().y() % 8), s.tile()))
          .forEach(stroke -> strokes.put(stroke.at(), stroke));
      List<Stroke> all = List.copyOf(strokes.values());
      Function<List<Stroke>, RomBytes> made =
          some -> bench.edit(Fixture.ROM, tx -> some.forEach(stroke -> stroke.apply(tx)));
      RomBytes ours = made.apply(all.subList(0, all.size() / 2));
      RomBytes theirs = made.apply(all.subList(all.size() / 2, all.size()));
      assertThat(
              bench.diff(
                  made.apply(all), bench.edit(ours, tx -> tx.merge(Fixture.ROM, theirs, null))))
          .isEmpty();
      assertThat(
              bench.diff(
                  made.apply(all), bench.edit(theirs, tx -> tx.merge(Fixture.ROM, ours, null))))
          .isEmpty();
    }
  }
}
