package z3ed.overworld.picture;

import java.util.HashMap;
import java.util.List;
import z3ed.api.Service;
import z3ed.api.harness.TestSuite;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.overworld.Area;
import z3ed.overworld.Tile16;
import z3ed.overworld.TileMap;

/// Draws maps.
@Service({Illustrator.class, TestSuite.class})
public final class MapPainter implements Illustrator<TileMap>, TestSuite {
  public static final int TILE = 16;
  public static final int MAP = TILE * TileMap.SIDE;

  /// `maps` row by row, `columns` to a row.
  public static Picture paint(Rom rom, List<Integer> maps, int columns) {
    var picture = new Picture(columns * MAP, maps.size() / columns * MAP, 0);
    List<Key<Tile16>> keys = rom.keys(Tile16.class);
    var tile16s = new Tile16[0x1000];
    var tilesets = new HashMap<Scenery, Tileset>();
    var row = new Tile16[TileMap.SIDE];
    for (int i = 0; i < maps.size(); i++) {
      Grid map = rom.get(TileMap.key(maps.get(i))).tiles();
      Tileset tileset =
          tilesets.computeIfAbsent(Scenery.of(rom, Area.of(rom, maps.get(i))), s -> s.load(rom));
      for (int y = 0; y < TileMap.SIDE; y++) {
        for (int x = 0; x < TileMap.SIDE; x++) {
          int id = map.get(x, y);
          if (tile16s[id] == null) {
            tile16s[id] = id < keys.size() ? rom.get(keys.get(id)) : Tileset.MISSING;
          }
          row[x] = tile16s[id];
        }
        tileset.draw(picture, i % columns * MAP, i / columns * MAP + TILE * y, row);
      }
    }
    return picture;
  }

  @Override
  public Class<TileMap> type() {
    return TileMap.class;
  }

  @Override
  public Picture draw(Rom rom, Key<TileMap> key) {
    return paint(rom, List.of(key.id()), 1);
  }

  @Override
  public List<Box> differences(Key<TileMap> key, TileMap before, TileMap after) {
    return Box.differingCells(before.tiles(), after.tiles(), TILE);
  }

  @Override
  public String suite() {
    return "overworld_rendering";
  }

  @Override
  public TestSuite.Score test(Rom before, Rom after) {
    return RenderingSuite.run(before, after);
  }
}
