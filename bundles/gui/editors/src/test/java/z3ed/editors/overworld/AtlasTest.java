package z3ed.editors.overworld;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.rom.Rom;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.Transaction;
import z3ed.graphics.Sheet;
import z3ed.overworld.Area;
import z3ed.overworld.Position;
import z3ed.overworld.Tile16;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;
import z3ed.overworld.picture.MapPainter;
import z3ed.overworld.picture.Scenery;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;

class AtlasTest {
  /// Over maps 0x13 and 0x14.
  private static final Rectangle SEEN = new Rectangle(2000, 1100, 100, 100);

  private final Bench bench = new Bench(Bench.codecsOnClassPath().toArray(RomCodec<?>[]::new));
  private final Rom clean = bench.open(Fixture.ROM);

  private Atlas finish(Atlas first, RomBytes bytes) {
    Rom rom = bench.open(bytes);
    Atlas atlas = first;
    do {
      atlas = atlas.next(rom, World.LIGHT, SEEN);
    } while (!atlas.complete());
    return atlas;
  }

  private static BufferedImage image(Atlas atlas, int map) {
    return atlas.of(map).orElseThrow().sizes().getFirst();
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, 512, 512, null, 0, 512);
  }

  /// The maps that `edit` has repainted. The first must then look as the command line draws it.
  private List<Integer> repainted(Atlas before, Consumer<Transaction> edit) {
    RomBytes bytes = bench.edit(Fixture.ROM, edit);
    Atlas after = finish(before, bytes);
    List<Integer> maps =
        World.LIGHT.maps().stream()
            .filter(map -> !image(after, map).equals(image(before, map)))
            .toList();
    assertThat(pixels(image(after, maps.getFirst())))
        .isEqualTo(pixels(MapPainter.paint(bench.open(bytes), maps.subList(0, 1), 1).image()));
    return maps;
  }

  @Test
  void theMapsInViewComeFirstAndAloneAndOnlyOneWorldIsKept() {
    Atlas first = Atlas.EMPTY.next(clean, World.LIGHT, SEEN);
    assertThat(first.pictures()).containsOnlyKeys(0x13, 0x14);
    assertThat(first.complete()).isFalse();
    assertThat(first.next(clean, World.DARK, SEEN).pictures()).containsOnlyKeys(0x53, 0x54);
  }

  @Test
  void onlyWhatAnEditShowsOnIsRepainted() {
    Atlas atlas = finish(Atlas.EMPTY, Fixture.ROM);
    var place = new Position(0x2A, 3, 4);
    int tile = place.tile(clean);
    assertThat(repainted(atlas, tx -> place.set(tx, tile ^ 1))).containsExactly(0x2A);

    assertThat(repainted(atlas, tx -> tx.put(Tile16.key(tile), new Tile16(1, 2, 3, 4))))
        .isEqualTo(TileMap.holding(clean, tile).filter(map -> map < 0x40).boxed().toList());

    int sheet = Scenery.of(clean, Area.of(clean, 0x2A)).sheets().get(4);
    assertThat(repainted(atlas, tx -> tx.put(Sheet.key(sheet), tx.get(Sheet.key(sheet ^ 1)))))
        .isEqualTo(
            World.LIGHT.maps().stream()
                .filter(map -> Scenery.of(clean, Area.of(clean, map)).sheets().contains(sheet))
                .toList());
  }

  @Test
  void anAreaThatCannotBeDrawnSaysWhyAndLeavesTheOthers() {
    int set = 0x075504 + 4 * Scenery.of(clean, Area.of(clean, 0x13)).palette();
    Atlas atlas = finish(Atlas.EMPTY, Fixture.ROM.with(set, Bytes.of(0x7F)));
    assertThat(atlas.faults().get(0x13)).contains("area 0x13");
    assertThat(atlas.pictures())
        .isNotEmpty()
        .hasSize(64 - atlas.faults().size())
        .doesNotContainKey(0x13);
  }
}
