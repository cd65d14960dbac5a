package z3ed.graphics.file;

import java.util.List;

/// The ways in which image editors turn a colour to grey.
enum Luma {
  REC_601(0.299, 0.114),
  REC_709(0.2126, 0.0722);

  /// How far an editor's rounding can take a grey.
  static final double SLACK = 1;

  private final double red;
  private final double blue;

  Luma(double red, double blue) {
    this.red = red;
    this.blue = blue;
  }

  double of(int rgb) {
    return red * ((rgb >> 16) & 0xFF)
        + (1 - red - blue) * ((rgb >> 8) & 0xFF)
        + blue * (rgb & 0xFF);
  }

  static boolean isGray(int rgb) {
    return (rgb & 0xFFFFFF) == (rgb & 0xFF) * 0x010101;
  }

  /// Whether no editor would give `color` the same grey as one of `others`.
  static boolean isApart(int color, List<Integer> others) {
    for (Luma luma : values()) {
      for (int other : others) {
        if (Math.abs(luma.of(color) - luma.of(other)) <= 2 * SLACK) {
          return false;
        }
      }
    }
    return true;
  }
}
