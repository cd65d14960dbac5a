package z3ed.overworld.picture;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.overworld.Tile16;
import z3ed.overworld.TileMap;
import z3ed.overworld.codec.Area;

/// Draws maps.
@Component(service = Illustrator.class)
public final class MapPainter implements Illustrator<TileMap> {
  private static final int TILE = 16;
  private static final int MAP = TILE * TileMap.SIDE;

  /// `maps` row by row, `columns` to a row.
  public static Picture paint(Rom rom, List<Integer> maps, int columns) {
    var picture = new Picture(columns * MAP, maps.size() / columns * MAP, 0);
    // A hack may hold a number with no tile16, which draws as backdrop.
    var words = new int[0x1000][];
    List<Key<Tile16>> tile16s = rom.keys(Tile16.class);
    for (int i = 0; i < maps.size(); i++) {
      Grid map = rom.get(TileMap.key(maps.get(i))).tiles();
      Scenery scenery = Scenery.of(rom, Area.of(rom.bytes(), maps.get(i)));
      byte[] tiles = scenery.tiles(rom);
      int[] colors = scenery.colors(rom);
      for (int y = 0; y < 2 * TileMap.SIDE; y++) {
        for (int x = 0; x < 2 * TileMap.SIDE; x++) {
          int tile16 = map.get(x / 2, y / 2);
          if (words[tile16] == null) {
            Tile16 found =
                tile16 < tile16s.size()
                    ? rom.get(tile16s.get(tile16))
                    : new Tile16(0x3FF, 0x3FF, 0x3FF, 0x3FF);
            words[tile16] = found.words().stream().mapToInt(word -> word).toArray();
          }
          tile(
              picture,
              i % columns * MAP + 8 * x,
              i / columns * MAP + 8 * y,
              words[tile16][y % 2 * 2 + x % 2],
              tiles,
              colors);
        }
      }
    }
    return picture;
  }

  private static void tile(
      Picture picture, int left, int top, int word, byte[] tiles, int[] colors) {
    int flipX = (word & 0x4000) != 0 ? 7 : 0;
    int flipY = (word & 0x8000) != 0 ? 7 : 0;
    int first = 64 * (word & 0x3FF);
    int row = 16 * ((word >> 10) & 7);
    for (int y = 0; y < 8; y++) {
      for (int x = 0; x < 8; x++) {
        picture.set(left + x, top + y, colors[row + tiles[first + 8 * (y ^ flipY) + (x ^ flipX)]]);
      }
    }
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
}
