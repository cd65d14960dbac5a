package z3ed.overworld.picture;

import java.util.List;
import java.util.stream.IntStream;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.harness.TestSuite;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.overworld.Tile16;
import z3ed.overworld.TileMap;

/// `overworld_rendering`: every map can be drawn from what the ROM holds, and none has become
/// invisible.
final class RenderingSuite {
  private RenderingSuite() {}

  static TestSuite.Score run(Rom before, Rom after) {
    int tile16s = after.keys(Tile16.class).size();
    return TestSuite.Score.of(
        Key.upTo(TileMap.COUNT, TileMap::key),
        map -> {
          int highest = after.get(map).tiles().max();
          if (highest >= tile16s) {
            throw new UserError(
                "it uses tile16 %s, which does not exist".formatted(Numbers.hex(highest, 3)));
          }
          if (isFlat(after, map) && !isFlat(before, map)) {
            throw new UserError("it now draws as one flat colour");
          }
        });
  }

  private static boolean isFlat(Rom rom, Key<TileMap> map) {
    Picture picture = MapPainter.paint(rom, List.of(map.id()), 1);
    return IntStream.range(0, picture.width() * picture.height())
        .allMatch(i -> picture.get(i % picture.width(), i / picture.width()) == picture.get(0, 0));
  }
}
