package z3ed.editors.overworld;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.util.List;
import z3ed.api.rom.Grid;

/// One map, painted.
///
/// @param sizes the picture in full, halved and quartered. Dropping pixels as it is drawn would
///   shimmer, and blending them then would be slow
record MapPicture(Grid tiles, Look look, List<BufferedImage> sizes) {
  static MapPicture paint(Grid tiles, Look look) {
    BufferedImage full = look.draw(tiles);
    var colors = new int[256];
    ((IndexColorModel) full.getColorModel()).getRGBs(colors);
    int side = full.getWidth();
    var indices = (byte[]) full.getRaster().getDataElements(0, 0, side, side, null);
    var half = new int[side * side / 4];
    for (int i = 0; i < half.length; i++) {
      int at = 4 * i - 2 * (i % (side / 2));
      half[i] =
          blend(
              colors[indices[at]],
              colors[indices[at + 1]],
              colors[indices[at + side]],
              colors[indices[at + side + 1]]);
    }
    return new MapPicture(
        tiles, look, List.of(full, image(half, side / 2), image(halved(half, side / 2), side / 4)));
  }

  private static int[] halved(int[] pixels, int side) {
    var half = new int[pixels.length / 4];
    for (int i = 0; i < half.length; i++) {
      int at = 4 * i - 2 * (i % (side / 2));
      half[i] = blend(pixels[at], pixels[at + 1], pixels[at + side], pixels[at + side + 1]);
    }
    return half;
  }

  private static int blend(int a, int b, int c, int d) {
    int top = 0xFCFCFC;
    return ((a & top) + (b & top) + (c & top) + (d & top)) >> 2;
  }

  private static BufferedImage image(int[] pixels, int side) {
    var image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
    image.getRaster().setDataElements(0, 0, side, side, pixels);
    return image;
  }

  /// Draws it over `place`, from the size that suits the screen's pixels.
  void draw(Graphics2D g, Rectangle place) {
    double scale = g.getTransform().getScaleX();
    BufferedImage image = sizes.get(scale > 0.7 ? 0 : scale > 0.35 ? 1 : 2);
    g.drawImage(image, place.x, place.y, place.width, place.height, null);
  }
}
