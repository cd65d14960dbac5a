package z3ed.api.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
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
    Arrays.fill(pixels, background);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public int get(int x, int y) {
    return pixels[y * width + Objects.checkIndex(x, width)];
  }

  public void set(int x, int y, int rgb) {
    if (x >= 0 && x < width && y >= 0 && y < height) {
      pixels[y * width + x] = rgb;
    }
  }

  public void fill(Box box, int rgb) {
    for (int y = box.y(); y < box.y() + box.height(); y++) {
      for (int x = box.x(); x < box.x() + box.width(); x++) {
        set(x, y, rgb);
      }
    }
  }

  /// Draws `part` of `source` with its top left at (`left`, `top`).
  public void paste(Picture source, Box part, int left, int top) {
    for (int y = 0; y < part.height(); y++) {
      for (int x = 0; x < part.width(); x++) {
        set(left + x, top + y, source.get(part.x() + x, part.y() + y));
      }
    }
  }

  public void paste(Picture source, int left, int top) {
    paste(source, new Box(0, 0, source.width, source.height), left, top);
  }

  /// A copy in which each pixel is `factor` wide and high.
  public Picture scaled(int factor) {
    var copy = new Picture(width * factor, height * factor, 0);
    for (int y = 0; y < copy.height; y++) {
      for (int x = 0; x < copy.width; x++) {
        copy.set(x, y, get(x / factor, y / factor));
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

  public Bytes png() {
    var png = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(png)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Bytes.copyOf(png.toByteArray());
  }
}
