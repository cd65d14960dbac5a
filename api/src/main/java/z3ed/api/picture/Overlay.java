package z3ed.api.picture;

/// Marks drawn over a picture of a map or room, so that a person or a model can read positions off
/// it.
public final class Overlay {
  public static final int SPRITE = 0xFF7888;
  public static final int DOOR = 0x40E0FF;
  public static final int ITEM = 0xFFE040;
  public static final int UNKNOWN = 0xFF60FF;

  private static final int SHADE = 0x000000;
  private static final int LINE_HEIGHT = 7;

  private Overlay() {}

  /// Rules `part` of the picture every `step` cells of `cell` pixels, and numbers the lines, in
  /// cells, along its top and left.
  public static void grid(Picture picture, Box part, int cell, int step) {
    for (int y = 0; y < part.height(); y++) {
      boolean row = y % (cell * step) == 0;
      for (int x = 0; x < part.width(); x += row ? 1 : cell * step) {
        int rgb = picture.get(part.x() + x, part.y() + y);
        // Halfway to white or to black, whichever shows.
        picture.set(
            part.x() + x,
            part.y() + y,
            ((rgb >> 1) & 0x7F7F7F) + ((rgb & 0x8000) == 0 ? 0x606060 : 0));
      }
    }
    for (int n = 0; n * cell < part.width(); n += step) {
      label(picture, part.x() + n * cell + 1, part.y() + 1, Integer.toString(n), Picture.INK);
    }
    for (int n = step; n * cell < part.height(); n += step) {
      label(picture, part.x() + 1, part.y() + n * cell + 1, Integer.toString(n), Picture.INK);
    }
  }

  /// Outlines `box`, with `text` in its top left corner.
  public static void mark(Picture picture, Box box, String text, int rgb) {
    picture.fill(new Box(box.x(), box.y(), box.width(), 1), rgb);
    picture.fill(new Box(box.x(), box.y() + box.height() - 1, box.width(), 1), rgb);
    picture.fill(new Box(box.x(), box.y(), 1, box.height()), rgb);
    picture.fill(new Box(box.x() + box.width() - 1, box.y(), 1, box.height()), rgb);
    label(picture, box.x() + 1, box.y() + 1, text, rgb);
  }

  /// One line on a dark ground, kept within the picture.
  public static void label(Picture picture, int left, int top, String text, int rgb) {
    if (text.isEmpty()) {
      return;
    }
    int width = Picture.textWidth(text, 1) + 1;
    int x = Math.max(0, Math.min(left, picture.width() - width));
    int y = Math.max(0, Math.min(top, picture.height() - LINE_HEIGHT));
    picture.fill(new Box(x, y, width, LINE_HEIGHT), SHADE);
    picture.text(x + 1, y + 1, text, 1, rgb);
  }
}
