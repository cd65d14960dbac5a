package z3ed.graphics;

import z3ed.api.Bytes;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;

/// One of the game's 223 graphics sheets, 16 tiles of 8 x 8 pixels to a row. A pixel is an index
/// into a row of colours, and 0 is transparent.
@SuppliedBy("graphics")
public record Sheet(Grid pixels) {
  public static final int COUNT = 223;
  public static final int WIDTH = 128;

  public static Key<Sheet> key(int id) {
    return Key.numbered("graphics/sheet", id, 2, Sheet.class);
  }

  /// Nothing in the ROM records a sheet's depth: it follows from its number.
  public static int bitsPerPixel(int id) {
    return id == 0x71 || id == 0x72 || id >= 0xDA ? 2 : 3;
  }

  public static int height(int id) {
    return bitsPerPixel(id) == 2 ? 64 : 32;
  }

  /// The pixel at (x, y) of a tile.
  public int pixel(int tile, int x, int y) {
    return pixels.get(tile % 16 * 8 + x, tile / 16 * 8 + y);
  }

  /// Reads the console's bit planes.
  public static Sheet fromPlanar(Bytes planar, int bitsPerPixel) {
    var pixels = new char[planar.size() * 8 / bitsPerPixel];
    for (int at = 0; at < pixels.length; at += 8) {
      long row = 0;
      for (int plane = 0; plane < bitsPerPixel; plane++) {
        row |= spread(planar.u8(rowOffset(at % WIDTH, at / WIDTH, plane, bitsPerPixel))) << plane;
      }
      for (int x = 0; x < 8; x++) {
        pixels[at + x] = (char) ((row >>> (8 * x)) & 0xFF);
      }
    }
    return new Sheet(Grid.copyOf(WIDTH, pixels));
  }

  /// Gives each bit a byte of its own, the top bit first.
  private static long spread(int bits) {
    return ((bits * 0x8040201008040201L) >>> 7) & 0x0101010101010101L;
  }

  public Bytes planar(int bitsPerPixel) {
    var planar = new byte[pixels.width() * pixels.height() * bitsPerPixel / 8];
    for (int y = 0; y < pixels.height(); y++) {
      for (int x = 0; x < pixels.width(); x++) {
        for (int plane = 0; plane < bitsPerPixel; plane++) {
          planar[rowOffset(x, y, plane, bitsPerPixel)] |=
              (byte) (((pixels.get(x, y) >> plane) & 1) << (7 - x % 8));
        }
      }
    }
    return Bytes.copyOf(planar);
  }

  /// Planes 0 and 1 alternate row by row. A third follows them, a byte for each row.
  private static int rowOffset(int x, int y, int plane, int bitsPerPixel) {
    int tile = y / 8 * 16 + x / 8;
    return tile * 8 * bitsPerPixel + (plane < 2 ? 2 * (y % 8) + plane : 16 + y % 8);
  }
}
