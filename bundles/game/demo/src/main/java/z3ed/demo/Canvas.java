package z3ed.demo;

import java.util.function.IntBinaryOperator;
import z3ed.api.rom.Grid;

/// A drawing in the seven colours of one palette row. Where it is 0, the grass shows.
final class Canvas {
  final int width;
  final int height;
  final int paletteRow;
  private final int[] pixels;

  /// The size is in tiles of 16 pixels.
  Canvas(int columns, int rows, int paletteRow) {
    width = 16 * columns;
    height = 16 * rows;
    this.paletteRow = paletteRow;
    pixels = new int[width * height];
  }

  int get(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height ? pixels[y * width + x] : 0;
  }

  /// Asks `color` for each pixel of a rectangle. Where it answers 0, the pixel stays.
  Canvas paint(int left, int top, int across, int down, IntBinaryOperator color) {
    for (int y = Math.max(0, top); y < Math.min(height, top + down); y++) {
      for (int x = Math.max(0, left); x < Math.min(width, left + across); x++) {
        int value = color.applyAsInt(x - left, y - top);
        if (value != 0) {
          pixels[y * width + x] = value;
        }
      }
    }
    return this;
  }

  Canvas rectangle(int left, int top, int across, int down, int color) {
    return paint(left, top, across, down, (_, _) -> color);
  }

  /// Draws digits as colours, and anything else as nothing.
  Canvas figure(int left, int top, String... rows) {
    return paint(
        left,
        top,
        rows[0].length(),
        rows.length,
        (x, y) -> Math.max(0, Character.digit(rows[y].charAt(x), 8)));
  }

  /// An ellipse lit from the top left, in `shades` from dark to light.
  Canvas ball(double centerX, double centerY, double radiusX, double radiusY, int... shades) {
    return paint(
        0,
        0,
        width,
        height,
        (x, y) -> {
          double u = (x + 0.5 - centerX) / radiusX;
          double v = (y + 0.5 - centerY) / radiusY;
          double dither = (x + y) % 2 * 0.07;
          double light =
              1 - Math.sqrt((u + 0.3) * (u + 0.3) + (v + 0.45) * (v + 0.45)) / 1.45 + dither;
          return u * u + v * v > 1
              ? 0
              : shades[Math.clamp((int) (light * shades.length), 0, shades.length - 1)];
        });
  }

  /// Draws colour 1 around all that is there.
  Canvas outlined() {
    var edge =
        Grid.of(
            width,
            height,
            (x, y) ->
                get(x, y) == 0 && get(x - 1, y) + get(x + 1, y) + get(x, y - 1) + get(x, y + 1) > 0
                    ? 1
                    : 0);
    return paint(0, 0, width, height, edge::get);
  }

  /// A shadow on the grass, behind all that is there.
  Canvas shadow(double centerX, double centerY, double radiusX, double radiusY, int color) {
    var shape =
        new Canvas(width / 16, height / 16, paletteRow)
            .ball(centerX, centerY, radiusX, radiusY, color);
    return paint(0, 0, width, height, (x, y) -> get(x, y) == 0 ? shape.get(x, y) : 0);
  }
}
