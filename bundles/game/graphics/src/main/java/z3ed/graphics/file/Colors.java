package z3ed.graphics.file;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import z3ed.api.Numbers;
import z3ed.palette.SnesColor;

/// The `0xRRGGBB` colour that stands for each pixel value in an image file. No two are the same.
public record Colors(String name, List<Integer> rgb) {
  public static final String GRAY = "gray";

  /// For value 0. No SNES colour widens to it.
  private static final int BACKDROP = 0x4C5C74;

  /// The bits of a colour that the SNES does not have.
  private static final int LOW_BITS = 0x070707;

  public Colors {
    rgb = List.copyOf(rgb);
  }

  public static Colors gray(int count) {
    return new Colors(
        GRAY, IntStream.range(0, count).mapToObj(i -> i * 255 / (count - 1) * 0x010101).toList());
  }

  /// `row` is for the values from 1 on. Colours that are equal, or would be in grey, are moved
  /// apart within the bits that the SNES does not have.
  public static Colors of(String name, List<SnesColor> row) {
    List<Integer> plain = row.stream().map(SnesColor::rgb).toList();
    var rgb = new ArrayList<>(List.of(BACKDROP));
    for (int color : plain) {
      // Were one twin to keep the plain colour, a drawing made in another tool would get it by
      // guess.
      rgb.add(shade(color, rgb, Collections.frequency(plain, color) == 1));
    }
    return new Colors(name, rgb);
  }

  /// The nearest colour that the SNES takes for `color` and that is apart from all `taken` in grey,
  /// or else one that at least differs from them.
  private static int shade(int color, List<Integer> taken, boolean mayBePlain) {
    IntPredicate allowed = shade -> !taken.contains(shade) && (mayBePlain || !isPlain(shade));
    for (int i = 0; i < 15; i++) {
      int shade = lightened(color, i % 2 == 0 ? i / 2 : -(i + 1) / 2);
      if (allowed.test(shade) && Luma.isApart(shade, taken)) {
        return shade;
      }
    }
    return IntStream.range(0, 32)
        .map(i -> color ^ ((i >> 4) << 16) ^ (((i >> 2) & 3) << 8) ^ (i & 3))
        .filter(allowed)
        .findFirst()
        .orElseThrow();
  }

  private static int lightened(int color, int by) {
    int result = color & ~LOW_BITS;
    for (int shift = 0; shift < 24; shift += 8) {
      result |= Math.clamp(((color >> shift) & 7) + by, 0, 7) << shift;
    }
    return result;
  }

  /// Whether it is an SNES colour in either of the ways in which tools widen those.
  private static boolean isPlain(int color) {
    return (color & LOW_BITS) == 0 || SnesColor.ofRgb(color).rgb() == color;
  }

  boolean isGray() {
    return rgb.stream().allMatch(Luma::isGray);
  }

  /// The values that `color` could stand for.
  List<Integer> valuesOf(int color) {
    if (rgb.contains(color)) {
      return List.of(rgb.indexOf(color));
    }
    return isPlain(color) && !isGray()
        ? values(value -> value > 0 && ((rgb.get(value) ^ color) & ~LOW_BITS) == 0)
        : List.of();
  }

  /// The values that an editor could have turned to the grey `color`.
  List<Integer> valuesOf(int color, Luma luma) {
    return values(value -> Math.abs(luma.of(rgb.get(value)) - (color & 0xFF)) <= Luma.SLACK);
  }

  private List<Integer> values(IntPredicate fits) {
    return IntStream.range(0, rgb.size()).filter(fits).boxed().toList();
  }

  static String hex(int color) {
    return Numbers.hex(color & 0xFFFFFF, 6).substring(2);
  }
}
