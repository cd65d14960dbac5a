package z3ed.palette.file;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import z3ed.api.UserError;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;

/// How a palette's colours lie among a file's. Confusing the two shifts every colour by one.
public enum Layout {
  /// One after another, as in the ROM.
  PACKED,
  /// In rows of 16 that start with the transparent colour, as in the console.
  ROWS;

  private static final SnesColor BLACK = new SnesColor(0);

  /// The layout of `colors`, where there is no doubt about it.
  public static Layout detect(List<SnesColor> colors, PaletteGroup group, String name) {
    List<SnesColor> rest = colors.subList(Math.min(group.colors(), colors.size()), colors.size());
    // A single row followed by black could as well be a row of 16 whose last colour is black.
    boolean padded =
        rest.isEmpty()
            || ((group.rows() > 1 || group.firstColumn() == 0)
                && group.columns() != 15
                && rest.stream().allMatch(BLACK::looksLike));
    if (!padded) {
      throw new UserError(
              "%s holds %d colours and a palette of %s has %d, so it is not clear which to take"
                  .formatted(name, colors.size(), group, group.colors()))
          .hint(
              "add --layout packed for the first %d, or --layout rows for rows of 16 that start with the transparent colour"
                  .formatted(group.colors()))
          .hint("--start N names the file's colour that the palette starts at");
    }
    return PACKED;
  }

  public int firstIndex(PaletteGroup group) {
    return this == PACKED ? 0 : group.firstColumn();
  }

  /// How far from the palette's first colour its colour `index` lies.
  private int distance(PaletteGroup group, int index) {
    return this == PACKED ? index : index / group.columns() * 16 + index % group.columns();
  }

  public List<SnesColor> spread(Palette palette, PaletteGroup group) {
    var colors =
        new ArrayList<>(
            Collections.nCopies(this == PACKED ? group.colors() : 16 * group.rows(), BLACK));
    for (int i = 0; i < group.colors(); i++) {
      colors.set(firstIndex(group) + distance(group, i), palette.colors().get(i));
    }
    return colors;
  }

  public List<SnesColor> gather(
      List<SnesColor> colors, int start, PaletteGroup group, String name) {
    int needed = start + distance(group, group.colors() - 1) + 1;
    if (colors.size() < needed) {
      throw new UserError(
          "%s holds %d colours, but a palette of %s needs %d"
              .formatted(name, colors.size(), group, needed));
    }
    return IntStream.range(0, group.colors())
        .mapToObj(i -> colors.get(start + distance(group, i)))
        .toList();
  }
}
