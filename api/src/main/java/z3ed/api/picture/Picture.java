package z3ed.api.picture;

import com.pngencoder.PngEncoder;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.Deflater;
import z3ed.api.Bytes;
import z3ed.api.UserError;

/// A canvas of `0xRRGGBB` pixels. Drawing outside it is clipped.
public final class Picture {
  public static final int LIMIT = 8192;

  /// The colours that z3ed's own pictures have behind and for their captions.
  public static final int PAPER = 0x1E1E28;

  public static final int INK = 0xF0F0F0;

  private final BufferedImage image;
  private final int[] pixels;
  private final int width;
  private final int height;

  public Picture(int width, int height, int background) {
    if (width > LIMIT || height > LIMIT) {
      throw new UserError(
          "a picture of %d x %d is over the limit of %d x %d"
              .formatted(width, height, LIMIT, LIMIT));
    }
    this.width = width;
    this.height = height;
    image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    if (background != 0) {
      Arrays.fill(pixels, background);
    }
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /// Its pixels, and not a copy.
  public BufferedImage image() {
    return image;
  }

  public int get(int x, int y) {
    return pixels[y * width + Objects.checkIndex(x, width)];
  }

  public void set(int x, int y, int rgb) {
    if (x >= 0 && x < width && y >= 0 && y < height) {
      pixels[y * width + x] = rgb;
    }
  }

  /// Copies one row of pixels, `count` of them from `from` in `rgb`, to (`left`, `y`).
  public void setRow(int left, int y, int[] rgb, int from, int count) {
    int start = Math.max(0, left);
    int end = Math.min(width, left + count);
    if (y >= 0 && y < height && start < end) {
      System.arraycopy(rgb, from + start - left, pixels, y * width + start, end - start);
    }
  }

  public void fill(Box box, int rgb) {
    Box inside = clip(box);
    for (int y = inside.y(); y < inside.y() + inside.height(); y++) {
      Arrays.fill(pixels, y * width + inside.x(), y * width + inside.x() + inside.width(), rgb);
    }
  }

  /// Draws `part` of `source` with its top left at (`left`, `top`).
  public void paste(Picture source, Box part, int left, int top) {
    Box inside = source.clip(part);
    for (int y = inside.y(); y < inside.y() + inside.height(); y++) {
      setRow(
          left + inside.x() - part.x(),
          top + y - part.y(),
          source.pixels,
          y * source.width + inside.x(),
          inside.width());
    }
  }

  private Box clip(Box box) {
    return box.within(new Box(0, 0, width, height));
  }

  public void paste(Picture source, int left, int top) {
    paste(source, new Box(0, 0, source.width, source.height), left, top);
  }

  /// The picture with each pixel `factor` wide and high: a copy, unless `factor` is 1.
  public Picture scaled(int factor) {
    if (factor == 1) {
      return this;
    }
    var copy = new Picture(width * factor, height * factor, 0);
    var row = new int[copy.width];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        Arrays.fill(row, x * factor, (x + 1) * factor, pixels[y * width + x]);
      }
      for (int repeat = 0; repeat < factor; repeat++) {
        copy.setRow(0, y * factor + repeat, row, 0, row.length);
      }
    }
    return copy;
  }

  /// Writes one line in capitals, `5 * scale` pixels high.
  public void text(int left, int top, String text, int scale, int rgb) {
    PixelFont.draw(this, left, top, text, scale, rgb);
  }

  public static int textWidth(String text, int scale) {
    return PixelFont.width(text) * scale;
  }

  /// Indexed if it has at most 256 colours. Speed counts for more than size here: ImageIO, on one
  /// core, takes most of a second over a whole world.
  public Bytes png() {
    return Bytes.copyOf(
        new PngEncoder()
            .withBufferedImage(image)
            .withTryIndexedEncoding(true)
            .withCompressionLevel(Deflater.BEST_SPEED)
            // Its threads would keep megabytes of buffers for good.
            .withMultiThreadedCompressionEnabled(false)
            .toBytes());
  }
}
