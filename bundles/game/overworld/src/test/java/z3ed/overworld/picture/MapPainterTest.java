package z3ed.overworld.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.Draft;
import z3ed.graphics.Sheet;
import z3ed.graphics.codec.SheetCodec;
import z3ed.overworld.AreaProperties;
import z3ed.overworld.AreaProperty;
import z3ed.overworld.Position;
import z3ed.overworld.Tile16;
import z3ed.overworld.codec.AreaCodec;
import z3ed.overworld.codec.MapCodec;
import z3ed.overworld.codec.Tile16Codec;
import z3ed.palette.SnesColor;
import z3ed.palette.codec.PaletteCodec;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;

class MapPainterTest {
  private final Bench bench =
      new Bench(
          new AreaCodec(), new MapCodec(), new Tile16Codec(), new SheetCodec(), new PaletteCodec());
  private final Rom rom = bench.open(Fixture.ROM);

  private static int number(String table, int row, int column) {
    return Fixture.expected(table).get(row).get(column).asInt();
  }

  private static int area(int map, String field) {
    return Fixture.expected("/areas/areas").get(map).get(field).asInt();
  }

  @Test
  void aPictureFollowsWhatIsPending() {
    Draft draft = bench.draft(Fixture.ROM, false);
    Key<AreaProperties> key = AreaProperties.key(2);
    draft.put(key, draft.get(key).with(AreaProperty.PALETTE, List.of(7)));
    assertThat(MapPainter.paint(draft, List.of(2), 1).png())
        .isEqualTo(
            MapPainter.paint(bench.open(Fixture.ROM.with(0x007D1E, Bytes.of(7))), List.of(2), 1)
                .png())
        .isNotEqualTo(MapPainter.paint(rom, List.of(2), 1).png());
  }

  /// Works out single pixels the long way, from the fixture's own lists of sets and colours.
  @ParameterizedTest
  @ValueSource(ints = {0x00, 0x09, 0x0B, 0x2C, 0x47, 0x5B})
  void pixelsFollowTheGamesRecipe(int map) {
    Picture picture = MapPainter.paint(rom, List.of(map), 1);
    int parent = area(map, "parent");
    int dark = map / 0x40;
    boolean mountain = List.of(3, 5, 7).contains(parent % 0x40);
    var random = new Random(map);
    for (int sample = 0; sample < 4000; sample++) {
      int x = random.nextInt(512);
      int y = random.nextInt(512);
      int word =
          rom.get(Tile16.key(new Position(map, x / 16, y / 16).tile(rom)))
              .words()
              .get(y % 16 / 8 * 2 + x % 16 / 8);
      int tile = word % 1024;
      int slot = tile / 64;
      int replacement =
          slot >= 3 && slot <= 6
              ? number("/graphics/groups/area", area(parent, "gfx"), slot - 3)
              : 0;
      int sheet =
          replacement != 0 ? replacement : number("/graphics/groups/main", 0x20 + dark, slot);
      sheet = tile >= 0x1C0 && tile < 0x1E0 ? (mountain ? 0x58 : 0x5A) : sheet;
      int pixel =
          rom.get(Sheet.key(sheet))
              .pixel(
                  tile % 64,
                  (word & 0x4000) != 0 ? 7 - x % 8 : x % 8,
                  word >= 0x8000 ? 7 - y % 8 : y % 8);
      boolean high = List.of(0, 3, 4, 5).contains(slot);
      int row = (word >> 10) % 8;
      IntUnaryOperator set = i -> number("/palettes/sets/area", area(parent, "palette"), i);
      IntUnaryOperator chosen = i -> set.applyAsInt(i) < 0x80 ? set.applyAsInt(i) : 0;
      int expected;
      if (pixel == 0) {
        expected = number("/palettes/groups/grass", dark, 0);
      } else if (row < 2) {
        expected = number("/palettes/groups/hud", 0, 16 * row + pixel + (high ? 8 : 0));
      } else if (high) {
        expected =
            number(
                "/palettes/groups/ow_aux",
                chosen.applyAsInt((row - 2) / 3),
                (row - 2) % 3 * 7 + pixel - 1);
      } else if (row == 7) {
        expected = number("/palettes/groups/ow_animated", chosen.applyAsInt(2), pixel - 1);
      } else {
        expected =
            number(
                "/palettes/groups/ow_main", dark + (mountain ? 2 : 0), (row - 2) * 7 + pixel - 1);
      }
      assertThat(picture.get(x, y)).isEqualTo(new SnesColor(expected).rgb());
    }
  }
}
