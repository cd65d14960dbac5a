package z3ed.overworld.picture;

import z3ed.api.picture.Picture;
import z3ed.overworld.Tile16;
import z3ed.overworld.Tile8;

/// Draws tile16s with one [Scenery] loaded.
final class Brush {
  private final byte[] tiles;
  private final int[] colors;

  /// `tiles` has 64 pixels for each tile number, and `colors` 16 for each palette.
  Brush(byte[] tiles, int[] colors) {
    this.tiles = tiles;
    this.colors = colors;
  }

  /// Draws `tile16s` side by side.
  void draw(Picture picture, int left, int top, Tile16... tile16s) {
    var line = new int[16 * tile16s.length];
    for (int y = 0; y < 16; y++) {
      for (int i = 0; i < tile16s.length; i++) {
        Tile16 tile16 = tile16s[i];
        draw(y < 8 ? tile16.topLeft() : tile16.bottomLeft(), y % 8, line, 16 * i);
        draw(y < 8 ? tile16.topRight() : tile16.bottomRight(), y % 8, line, 16 * i + 8);
      }
      picture.setRow(left, top + y, line, 0, line.length);
    }
  }

  private void draw(Tile8 tile, int y, int[] line, int at) {
    int first = 64 * tile.tile() + 8 * (tile.flipY() ? 7 - y : y);
    int flip = tile.flipX() ? 7 : 0;
    int palette = 16 * tile.palette();
    for (int x = 0; x < 8; x++) {
      line[at + x] = colors[palette + tiles[first + (x ^ flip)]];
    }
  }
}
