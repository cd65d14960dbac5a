package z3ed.overworld.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.List;
import java.util.stream.IntStream;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Grid;
import z3ed.overworld.Tile16;
import z3ed.overworld.Tile8;

/// Draws tile16s with one [Scenery] loaded. It never changes.
public final class Tileset {
  /// A hack may hold a number with no tile16, which draws as backdrop.
  static final Tile16 MISSING = new Tile16(0x3FF, 0x3FF, 0x3FF, 0x3FF);

  private static final int[] INDICES = IntStream.range(0, 128).toArray();

  private final byte[] tiles;
  private final int[] colors;

  /// `tiles` has 64 pixels for each tile number, and `colors` 16 for each palette.
  Tileset(byte[] tiles, int[] colors) {
    this.tiles = tiles;
    this.colors = colors;
  }

  /// A picture with a byte to a pixel. Each cell of `ids` is an index into `tile16s`.
  public BufferedImage image(Grid ids, List<Tile16> tile16s) {
    var image =
        new BufferedImage(
            16 * ids.width(),
            16 * ids.height(),
            BufferedImage.TYPE_BYTE_INDEXED,
            new IndexColorModel(8, colors.length, colors, 0, false, -1, DataBuffer.TYPE_BYTE));
    var row = new Tile16[ids.width()];
    var line = new int[image.getWidth()];
    for (int y = 0; y < ids.height(); y++) {
      for (int x = 0; x < row.length; x++) {
        row[x] = ids.get(x, y) < tile16s.size() ? tile16s.get(ids.get(x, y)) : MISSING;
      }
      for (int down = 0; down < 16; down++) {
        draw(row, down, INDICES, line);
        image.getRaster().setPixels(0, 16 * y + down, line.length, 1, line);
      }
    }
    return image;
  }

  /// Draws `tile16s` side by side.
  void draw(Picture picture, int left, int top, Tile16... tile16s) {
    var line = new int[16 * tile16s.length];
    for (int y = 0; y < 16; y++) {
      draw(tile16s, y, colors, line);
      picture.setRow(left, top + y, line, 0, line.length);
    }
  }

  private void draw(Tile16[] tile16s, int y, int[] inks, int[] line) {
    for (int i = 0; i < tile16s.length; i++) {
      Tile16 tile16 = tile16s[i];
      draw(y < 8 ? tile16.topLeft() : tile16.bottomLeft(), y % 8, inks, line, 16 * i);
      draw(y < 8 ? tile16.topRight() : tile16.bottomRight(), y % 8, inks, line, 16 * i + 8);
    }
  }

  private void draw(Tile8 tile, int y, int[] inks, int[] line, int at) {
    int first = 64 * tile.tile() + 8 * (tile.flipY() ? 7 - y : y);
    int flip = tile.flipX() ? 7 : 0;
    int palette = 16 * tile.palette();
    for (int x = 0; x < 8; x++) {
      line[at + x] = inks[palette + tiles[first + (x ^ flip)]];
    }
  }
}
