package z3ed.teampanel;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.Locale;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.picture.Picture;

/// Decodes pictures that may come from anyone.
final class Pictures {
  private static final Set<String> FORMATS = Set.of("png", "jpeg", "gif");

  private Pictures() {}

  /// Refuses one that is too large before it decodes a pixel, and leaves out rows and columns until
  /// no side is longer than `most`.
  static BufferedImage decode(Bytes file, int most) {
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file.toArray()))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      ImageReader reader = readers.hasNext() ? readers.next() : null;
      if (reader == null || !FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
        throw new UserError("it is not a PNG, JPEG or GIF picture");
      }
      try {
        reader.setInput(in, true, true);
        return read(reader, most);
      } finally {
        reader.dispose();
      }
    } catch (UserError e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new UserError(UserError.Kind.FAILED, "the picture is damaged", e);
    }
  }

  /// Of the name of a file that [#decode] has taken.
  static String ending(Bytes file) {
    return switch (file.u8(0)) {
      case 0xFF -> "jpg";
      case 'G' -> "gif";
      default -> "png";
    };
  }

  private static BufferedImage read(ImageReader reader, int most) throws IOException {
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    if (Math.max(width, height) > Picture.LIMIT) {
      throw new UserError(
          "it is %d × %d pixels, over the limit of %d × %d"
              .formatted(width, height, Picture.LIMIT, Picture.LIMIT));
    }
    int step = Math.ceilDiv(Math.max(width, height), most);
    ImageReadParam sampling = reader.getDefaultReadParam();
    sampling.setSourceSubsampling(step, step, 0, 0);
    return reader.read(0, sampling);
  }
}
