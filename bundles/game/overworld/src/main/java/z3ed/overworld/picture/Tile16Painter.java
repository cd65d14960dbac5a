package z3ed.overworld.picture;

import java.util.List;
import z3ed.api.Service;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.overworld.Area;
import z3ed.overworld.Tile16;
import z3ed.overworld.TileMap;

/// Draws a tile16, enlarged, as it looks on the first map that has it.
@Service(Illustrator.class)
public final class Tile16Painter implements Illustrator<Tile16> {
  private static final int SCALE = 8;

  @Override
  public Class<Tile16> type() {
    return Tile16.class;
  }

  @Override
  public Picture draw(Rom rom, Key<Tile16> key) {
    int map = TileMap.holding(rom, key.id()).findFirst().orElse(0);
    var picture = new Picture(MapPainter.TILE, MapPainter.TILE, 0);
    Scenery.of(rom, Area.of(rom, map)).load(rom).draw(picture, 0, 0, rom.get(key));
    return picture.scaled(SCALE);
  }

  @Override
  public List<Box> differences(Key<Tile16> key, Tile16 before, Tile16 after) {
    return Box.differingCells(words(before), words(after), 8 * SCALE);
  }

  private static Grid words(Tile16 tile16) {
    return Grid.of(2, 2, (x, y) -> tile16.words().get(2 * y + x));
  }
}
