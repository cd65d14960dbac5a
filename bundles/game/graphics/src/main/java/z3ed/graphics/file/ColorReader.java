package z3ed.graphics.file;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.rom.Grid;

/// Turns an image's colours back into pixel values. An editor may have reordered or dropped its
/// palette, so only the colours count.
public final class ColorReader {
  /// One way to take the image's colours.
  private record Reading(Colors colors, IntFunction<List<Integer>> valuesOf) {
    boolean knows(int color) {
      return valuesOf.apply(color).size() == 1;
    }
  }

  /// Stands for every wholly transparent pixel, which is value 0 in any palette.
  private static final int CLEAR = -1;

  /// Fewer greys than this would fit one of hundreds of palettes by chance.
  private static final int TELLING_GRAYS = 7;

  private final int width;
  private final int[] pixels;

  /// How many opaque pixels have each colour, in the order in which the colours come.
  private final Map<Integer, Integer> counts = new LinkedHashMap<>();

  public ColorReader(Png png) {
    width = png.width();
    pixels = png.argb();
    for (int at = 0; at < pixels.length; at++) {
      int alpha = pixels[at] >>> 24;
      if (alpha != 0 && alpha != 255) {
        throw new UserError(pixel(at) + " is partly transparent")
            .hint(
                "draw with hard edges: a pixel is a colour of the palette, or wholly transparent");
      }
      pixels[at] = alpha == 0 ? CLEAR : pixels[at] & 0xFFFFFF;
      counts.merge(pixels[at], 1, Integer::sum);
    }
    counts.remove(CLEAR);
  }

  /// The values of an image that is known to be in `colors`.
  public Grid read(Colors colors) {
    return read(List.of(colors), List.of(), null);
  }

  /// The values of an image that is in one of several palettes. Where those that fit disagree, it
  /// is refused, unless one of them finds the `present` drawing in it.
  ///
  /// @param likely the only palettes that an image with few greys may be a greyscale copy of
  public Grid read(List<Colors> likely, List<Colors> others, @Nullable Grid present) {
    var readings = new ArrayList<Reading>();
    List<Colors> all = Stream.concat(likely.stream(), others.stream()).toList();
    all.forEach(colors -> readings.add(new Reading(colors, colors::valuesOf)));
    for (Colors colors : counts.size() < TELLING_GRAYS ? likely : all) {
      if (!colors.isGray() && isGray()) {
        Stream.of(Luma.values())
            .forEach(
                luma -> readings.add(new Reading(colors, gray -> colors.valuesOf(gray, luma))));
      }
    }
    var fitting = new LinkedHashMap<List<Integer>, Reading>();
    for (Reading reading : readings) {
      if (counts.keySet().stream().allMatch(reading::knows)) {
        fitting.putIfAbsent(
            counts.keySet().stream().map(c -> reading.valuesOf().apply(c).getFirst()).toList(),
            reading);
      }
    }
    List<Grid> drawings = fitting.keySet().stream().map(this::drawing).toList();
    if (drawings.isEmpty()) {
      throw stray(Collections.max(readings, Comparator.comparingInt(this::pixelsKnown)));
    } else if (drawings.size() == 1) {
      return drawings.getFirst();
    } else if (present != null && drawings.contains(present)) {
      return present;
    }
    List<String> names =
        fitting.values().stream().map(reading -> reading.colors().name()).limit(2).toList();
    throw new UserError(
            "its colours mean one drawing in %s and another in %s"
                .formatted(names.get(0), names.get(1)))
        .hint("say with --palette which it was exported in");
  }

  private boolean isGray() {
    return counts.keySet().stream().allMatch(Luma::isGray);
  }

  /// `values` has one for each colour of [#counts].
  private Grid drawing(List<Integer> values) {
    var valueOf = new HashMap<Integer, Integer>();
    counts.keySet().forEach(color -> valueOf.put(color, values.get(valueOf.size())));
    return Grid.of(
        width, pixels.length / width, (x, y) -> valueOf.getOrDefault(pixels[y * width + x], 0));
  }

  private int pixelsKnown(Reading reading) {
    // Past this many it is no drawing for any palette, and the first few tell which comes closest.
    return counts.entrySet().stream()
        .limit(256)
        .filter(count -> !reading.valuesOf().apply(count.getKey()).isEmpty())
        .mapToInt(Map.Entry::getValue)
        .sum();
  }

  private UserError stray(Reading closest) {
    int[] strays =
        IntStream.range(0, pixels.length)
            .filter(at -> pixels[at] != CLEAR && !closest.knows(pixels[at]))
            .toArray();
    int color = pixels[strays[0]];
    List<Integer> values = closest.valuesOf().apply(color);
    String fault =
        values.isEmpty()
            ? "is not in"
            : values.stream()
                .map(String::valueOf)
                .collect(joining(" or ", "could be value ", " of"));
    var error =
        new UserError(
            "%s is #%s, which %s %s%s"
                .formatted(
                    pixel(strays[0]),
                    Colors.hex(color),
                    fault,
                    closest.colors().name(),
                    strays.length == 1
                        ? ""
                        : " (%d pixels in all cannot be read)".formatted(strays.length)));
    error.hint(
        "values from 0 have the colours "
            + closest.colors().rgb().stream().map(c -> "#" + Colors.hex(c)).collect(joining(" ")));
    if (isGray() && !closest.colors().isGray()) {
      error.hint("to draw in greyscale, export with --palette " + Colors.GRAY);
    }
    return error.hint(
        "--palette names another palette, and --by-index takes an indexed image's indices as they are");
  }

  private String pixel(int at) {
    return "pixel (%d, %d)".formatted(at % width, at / width);
  }
}
