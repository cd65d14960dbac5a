package z3ed.graphics.file;

import static java.util.stream.Collectors.joining;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Grid;

/// A PNG file's pixels as they are stored. Gamma and colour profiles are not applied, since a
/// colour here only stands for a value.
public final class Png {
  private static final Map<String, String> OTHER_KINDS =
      Map.of(
          "\u00FF\u00D8\u00FF", "a JPEG image, which blurs colours",
          "GIF8", "a GIF image",
          "BM", "a BMP image",
          "RIFF", "a WebP image",
          "II*\0", "a TIFF image",
          "MM\0*", "a TIFF image",
          "8BPS", "a Photoshop document",
          "gimp xcf", "a GIMP document");

  /// Starts the text chunk that holds the colours that the drawing was exported in.
  private static final String NOTE = "z3ed colors\0";

  private static final Pattern NOTED = Pattern.compile(NOTE + "((?:\\p{XDigit}{6} ?){4,16})");
  private static final Set<String> PIXEL_CHUNKS = Set.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND");

  private final List<PngChunk> chunks;
  private final Raster raster;
  private final ColorModel model;

  private Png(List<PngChunk> chunks, BufferedImage image) {
    this.chunks = chunks;
    raster = image.getRaster();
    model = image.getColorModel();
  }

  public static boolean is(Bytes file) {
    return file.has(0, PngChunk.SIGNATURE);
  }

  /// An indexed image whose palette is `colors`. It is opaque, since editors flatten transparency
  /// to white or black, which a palette may hold too.
  public static Bytes write(Grid pixels, Colors colors) {
    int[] rgb = colors.rgb().stream().mapToInt(Integer::intValue).toArray();
    var palette = new IndexColorModel(8, rgb.length, rgb, 0, false, -1, DataBuffer.TYPE_BYTE);
    var image =
        new BufferedImage(
            pixels.width(), pixels.height(), BufferedImage.TYPE_BYTE_INDEXED, palette);
    image.getRaster().setPixels(0, 0, pixels.width(), pixels.height(), pixels.cells().toArray());
    var file = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(file)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    var chunks = new ArrayList<>(PngChunk.split(Bytes.copyOf(file.toByteArray())));
    String note = colors.rgb().stream().map(Colors::hex).collect(joining(" ", NOTE, ""));
    chunks.add(1, new PngChunk("tEXt", Bytes.utf8(note)));
    return PngChunk.join(chunks);
  }

  /// Refuses an image of any other size before it decodes a pixel.
  public static Png read(Bytes file, int width, int height) {
    if (!is(file)) {
      throw notPng(file);
    }
    List<PngChunk> chunks = PngChunk.split(file);
    requireSize(chunks.getFirst(), width, height);
    Bytes bare =
        PngChunk.join(
            chunks.stream().filter(chunk -> PIXEL_CHUNKS.contains(chunk.type())).toList());
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bare.toArray()))) {
      reader.setInput(in);
      return new Png(chunks, reader.read(0));
    } catch (IOException | RuntimeException _) {
      throw PngChunk.damaged("its pixels cannot be decoded");
    } finally {
      reader.dispose();
    }
  }

  private static UserError notPng(Bytes file) {
    String start = file.resized(8).latin1();
    return OTHER_KINDS.entrySet().stream()
        .filter(kind -> start.startsWith(kind.getKey()))
        .findFirst()
        .map(kind -> new UserError("it is " + kind.getValue()).hint("save the drawing as PNG"))
        .orElseGet(() ->
            file.size() == 0
                ? new UserError("it is empty")
                : new UserError("it is not a PNG image")
                    .hint("for planar bytes, add --file-format raw"));
  }

  private static void requireSize(PngChunk header, int width, int height) {
    if (!header.type().equals("IHDR") || header.data().size() < 8) {
      throw PngChunk.damaged("it has no header");
    }
    long across = Integer.toUnsignedLong(header.data().buffer().getInt(0));
    long down = Integer.toUnsignedLong(header.data().buffer().getInt(4));
    if (Math.max(across, down) > Picture.LIMIT) {
      throw new UserError(
          "it is %d x %d pixels, over the limit of %d x %d"
              .formatted(across, down, Picture.LIMIT, Picture.LIMIT));
    } else if (across != width || down != height) {
      throw new UserError(
          "it is %d x %d pixels, and must be %d x %d".formatted(across, down, width, height));
    }
  }

  /// The colours that [#write] noted, unless an editor has dropped the note.
  public Optional<Colors> exportedColors() {
    return all("tEXt")
        .map(text -> NOTED.matcher(text.latin1()))
        .filter(Matcher::matches)
        .findFirst()
        .map(note ->
            new Colors(
                "the palette that it was exported in",
                Pattern.compile("\\p{XDigit}{6}")
                    .matcher(note.group(1))
                    .results()
                    .map(rgb -> HexFormat.fromHexDigits(rgb.group()))
                    .toList()));
  }

  private Stream<Bytes> all(String type) {
    return chunks.stream().filter(chunk -> chunk.type().equals(type)).map(PngChunk::data);
  }

  private boolean isIndexed() {
    return chunks.getFirst().data().u8(9) == 3;
  }

  /// Each pixel's place in the image's own palette, which must be below `count`.
  public Grid indices(int count) {
    if (!isIndexed()) {
      throw new UserError("it is not an indexed image");
    }
    return Grid.of(
        raster.getWidth(),
        raster.getHeight(),
        (x, y) -> {
          int index = raster.getSample(x, y, 0);
          if (index >= count) {
            throw new UserError(
                "pixel (%d, %d) has index %d, and the last is %d"
                    .formatted(x, y, index, count - 1));
          }
          return index;
        });
  }

  int width() {
    return raster.getWidth();
  }

  /// Each pixel as `0xAARRGGBB`, row by row.
  int[] argb() {
    if (isIndexed()) {
      // ImageIO would give an index past the palette the last colour.
      return indices(all("PLTE").findFirst().orElseThrow().size() / 3)
          .cells()
          .map(model::getRGB)
          .toArray();
    }
    int bands = raster.getNumBands();
    int[] samples = raster.getPixels(0, 0, raster.getWidth(), raster.getHeight(), (int[]) null);
    // ImageIO's own conversion takes grey samples for linear light, and brightens them.
    int most = (1 << raster.getSampleModel().getSampleSize(0)) - 1;
    IntUnaryOperator level = at -> (samples[at] * 255 + most / 2) / most;
    int step = bands < 3 ? 0 : 1;
    return IntStream.iterate(0, at -> at < samples.length, at -> at + bands)
        .map(at ->
            ((bands % 2 == 0 ? level.applyAsInt(at + bands - 1) : 255) << 24)
                | (level.applyAsInt(at) << 16)
                | (level.applyAsInt(at + step) << 8)
                | level.applyAsInt(at + 2 * step))
        .toArray();
  }
}
