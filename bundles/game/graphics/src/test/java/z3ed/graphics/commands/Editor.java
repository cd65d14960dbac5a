package z3ed.graphics.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import z3ed.api.Bytes;

/// The ways in which an image editor saves a picture again. Each drops what it does not know.
enum Editor {
  TRUE_COLOR,
  WITH_ALPHA,
  SIXTEEN_BITS,
  /// Only the colours in use, in the order of their codes, at four bits a pixel.
  NEW_PALETTE,
  GREYSCALE,
  GREYSCALE_SIXTEEN_BITS_WITH_ALPHA;

  static BufferedImage open(Bytes png) {
    try {
      return ImageIO.read(new ByteArrayInputStream(png.toArray()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Bytes save(BufferedImage image, String format) {
    var file = new ByteArrayOutputStream();
    try {
      assertThat(ImageIO.write(image, format, file)).isTrue();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Bytes.copyOf(file.toByteArray());
  }

  /// As true colour, with one pixel painted.
  static Bytes painted(Bytes png, int x, int y, int argb) {
    BufferedImage image = open(WITH_ALPHA.saveAgain(png));
    image.setRGB(x, y, argb);
    return save(image, "png");
  }

  Bytes saveAgain(Bytes png) {
    BufferedImage from = open(png);
    int width = from.getWidth();
    int height = from.getHeight();
    int[] argb = from.getRGB(0, 0, width, height, null, 0, width);
    int[] used = IntStream.of(argb).distinct().sorted().toArray();
    BufferedImage to =
        switch (this) {
          case TRUE_COLOR -> new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
          case WITH_ALPHA -> new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
          case SIXTEEN_BITS -> deep(width, height, ColorSpace.CS_sRGB, false);
          case NEW_PALETTE ->
              new BufferedImage(
                  width,
                  height,
                  BufferedImage.TYPE_BYTE_BINARY,
                  new IndexColorModel(4, used.length, used, 0, false, -1, DataBuffer.TYPE_BYTE));
          case GREYSCALE -> new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
          case GREYSCALE_SIXTEEN_BITS_WITH_ALPHA -> deep(width, height, ColorSpace.CS_GRAY, true);
        };
    for (int at = 0; at < argb.length; at++) {
      int red = (argb[at] >> 16) & 0xFF;
      int green = (argb[at] >> 8) & 0xFF;
      int blue = argb[at] & 0xFF;
      int[] samples =
          switch (this) {
            case TRUE_COLOR, WITH_ALPHA -> new int[] {red, green, blue, 255};
            case SIXTEEN_BITS -> new int[] {257 * red, 257 * green, 257 * blue};
            case NEW_PALETTE -> new int[] {Arrays.binarySearch(used, argb[at])};
            case GREYSCALE -> new int[] {(299 * red + 587 * green + 114 * blue + 500) / 1000};
            case GREYSCALE_SIXTEEN_BITS_WITH_ALPHA ->
                new int[] {257 * (2126 * red + 7152 * green + 722 * blue) / 10_000, 0xFFFF};
          };
      to.getRaster().setPixel(at % width, at / width, samples);
    }
    return save(to, "png");
  }

  private static BufferedImage deep(int width, int height, int space, boolean alpha) {
    var model =
        new ComponentColorModel(
            ColorSpace.getInstance(space),
            alpha,
            false,
            alpha ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
            DataBuffer.TYPE_USHORT);
    return new BufferedImage(
        model, model.createCompatibleWritableRaster(width, height), false, null);
  }
}
