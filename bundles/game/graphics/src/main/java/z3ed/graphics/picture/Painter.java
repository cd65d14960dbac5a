package z3ed.graphics.picture;

import java.util.List;
import z3ed.api.picture.Box;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;
import z3ed.graphics.file.Colors;

/// Draws sheets and Link's sprite.
public final class Painter {
  private static final int SCALE = 3;
  private static final int TILE = 8;

  private Painter() {}

  static Picture draw(Rom rom, Drawing drawing) {
    return draw(drawing.get(rom), PaletteRow.colors(null, drawing, rom)).scaled(SCALE);
  }

  public static Picture draw(Grid pixels, Colors colors) {
    var picture = new Picture(pixels.width(), pixels.height(), 0);
    for (int y = 0; y < pixels.height(); y++) {
      for (int x = 0; x < pixels.width(); x++) {
        picture.set(x, y, colors.rgb().get(pixels.get(x, y)));
      }
    }
    return picture;
  }

  /// Whole tiles, since outlines around single pixels would hide the drawing.
  static List<Box> differingTiles(Grid before, Grid after) {
    int side = TILE * SCALE;
    return Box.differingCells(before, after, 1).stream()
        .map(pixel -> new Box(pixel.x() / TILE * side, pixel.y() / TILE * side, side, side))
        .distinct()
        .toList();
  }
}
