package z3ed.palette;

import java.util.List;
import z3ed.api.picture.Box;
import z3ed.api.picture.Picture;

/// Colours as a picture.
public final class Swatches {
  /// The side of a swatch, with the gap around it.
  public static final int SIDE = 24;

  private Swatches() {}

  public static Picture draw(List<SnesColor> colors, int columns) {
    var picture =
        new Picture(columns * SIDE, Math.ceilDiv(colors.size(), columns) * SIDE, Picture.PAPER);
    for (int i = 0; i < colors.size(); i++) {
      picture.fill(box(i, columns).grown(-1), colors.get(i).rgb());
    }
    return picture;
  }

  public static Box box(int index, int columns) {
    return new Box(index % columns * SIDE, index / columns * SIDE, SIDE, SIDE);
  }
}
