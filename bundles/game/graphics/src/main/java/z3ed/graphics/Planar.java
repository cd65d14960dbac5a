package z3ed.graphics;

import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.rom.Grid;

/// The console's bit planes, for a drawing of 16 tiles to a row.
public final class Planar {
  private Planar() {}

  public static int size(int height, int bitsPerPixel) {
    return Sheet.WIDTH * height * bitsPerPixel / 8;
  }

  public static Grid decode(Bytes planar, int bitsPerPixel) {
    var pixels = new char[planar.size() * 8 / bitsPerPixel];
    for (int at = 0; at < pixels.length; at += 8) {
      long row = 0;
      for (int plane = 0; plane < bitsPerPixel; plane++) {
        row |=
            spread(planar.u8(rowOffset(at % Sheet.WIDTH, at / Sheet.WIDTH, plane, bitsPerPixel)))
                << plane;
      }
      for (int x = 0; x < 8; x++) {
        pixels[at + x] = (char) ((row >>> (8 * x)) & 0xFF);
      }
    }
    return Grid.copyOf(Sheet.WIDTH, pixels);
  }

  /// Gives each bit a byte of its own, the top bit first.
  private static long spread(int bits) {
    return ((bits * 0x8040201008040201L) >>> 7) & 0x0101010101010101L;
  }

  public static Bytes encode(Grid pixels, int bitsPerPixel) {
    var planar = new byte[size(pixels.height(), bitsPerPixel)];
    for (int y = 0; y < pixels.height(); y++) {
      for (int x = 0; x < Sheet.WIDTH; x++) {
        for (int plane = 0; plane < bitsPerPixel; plane++) {
          planar[rowOffset(x, y, plane, bitsPerPixel)] |=
              (byte) (((pixels.get(x, y) >> plane) & 1) << (7 - x % 8));
        }
      }
    }
    return Bytes.copyOf(planar);
  }

  /// As [#encode], but refuses `pixels` that are not `height` high or do not fit the depth.
  public static Bytes encodeExactly(String name, Grid pixels, int height, int bitsPerPixel) {
    if (pixels.width() != Sheet.WIDTH
        || pixels.height() != height
        || pixels.max() >> bitsPerPixel != 0) {
      throw new UserError(
          "%s must be %d x %d pixels with values below %d"
              .formatted(name, Sheet.WIDTH, height, 1 << bitsPerPixel));
    }
    return encode(pixels, bitsPerPixel);
  }

  /// Planes come in pairs that alternate row by row. A third with no fourth has a byte for each
  /// row.
  private static int rowOffset(int x, int y, int plane, int bitsPerPixel) {
    int tile = y / 8 * 16 + x / 8;
    int stride = plane == 2 && bitsPerPixel == 3 ? 1 : 2;
    return tile * 8 * bitsPerPixel + plane / 2 * 16 + stride * (y % 8) + plane % 2;
  }
}
