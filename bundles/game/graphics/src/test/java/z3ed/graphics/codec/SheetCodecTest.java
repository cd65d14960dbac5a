package z3ed.graphics.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.Change;
import z3ed.graphics.Sheet;
import z3ed.testkit.Bench;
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
      var sheet =
          new Sheet(
              Grid.of(
                  Sheet.WIDTH,
                  Sheet.height(id),
                  (_, _) -> random.nextInt(1 << Sheet.bitsPerPixel(id))));
      RomBytes after = bench.edit(rom, tx -> tx.put(Sheet.key(id), sheet));
      assertThat(bench.open(after).get(Sheet.key(id))).isEqualTo(sheet);
      assertThat(bench.diff(rom, after).stream().map(Change::entry).distinct())
          .containsExactly(Sheet.key(id).path());
      rom = after;
    }
  }

  @Test
  void aPixelTooDeepIsRefusedAndNotCut() {
    var sheet = new Sheet(Grid.of(Sheet.WIDTH, 32, (_, _) -> 8));
    assertThatThrownBy(() -> bench.edit(Fixture.ROM, tx -> tx.put(Sheet.key(0), sheet)))
        .hasMessageContaining("values below 8");
  }
}
