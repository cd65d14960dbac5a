package z3ed.message.picture;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.Service;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.message.Font;
import z3ed.message.Message;
import z3ed.message.Ruler;

/// Draws a message's pages, one below the other, with the ROM's font.
@Service(Illustrator.class)
public final class TextBoxes implements Illustrator<Message> {
  public static final int SCALE = 2;

  private static final int BORDER = 8;
  private static final int GAP = 4;

  /// Room at the right for the start of what overflows.
  private static final int SPILL = 16;

  private static final int WIDTH = Ruler.BOX + 2 * BORDER;
  private static final int HEIGHT = Ruler.ROWS * Font.GLYPH_HEIGHT + 2 * BORDER;
  private static final int PAGES_IN_COLUMN = 16;
  private static final int FRAME = 0xC8B070;
  private static final int OVERFLOW = 0xB02030;

  /// The box, a glyph's outline, its ink and its accent.
  private static final List<Integer> COLORS = List.of(0x080810, 0x283088, 0xF8F8F8, 0xD03030);

  @Override
  public Class<Message> type() {
    return Message.class;
  }

  @Override
  public Picture draw(Rom rom, Key<Message> key) {
    return draw(Pages.of(rom.get(key).text()), rom.get(Font.KEY), SCALE);
  }

  public static Picture draw(List<Pages.Page> pages, Font font, int scale) {
    int columns = Math.ceilDiv(pages.size(), PAGES_IN_COLUMN);
    var picture =
        new Picture(
            GAP + columns * (WIDTH + SPILL),
            GAP + Math.min(pages.size(), PAGES_IN_COLUMN) * (HEIGHT + GAP),
            Picture.PAPER);
    Ruler ruler = font.ruler();
    for (int page = 0; page < pages.size(); page++) {
      picture.fill(frame(page), COLORS.getFirst());
      picture.fill(frame(page).grown(-2), FRAME);
      picture.fill(frame(page).grown(-3), COLORS.getFirst());
      for (int row = 0; row < Ruler.ROWS; row++) {
        for (List<Integer> run : pages.get(page).rows().get(row)) {
          print(picture, line(page, row), run, font, ruler);
        }
      }
    }
    return picture.scaled(scale);
  }

  /// One glyph, as it looks in the box.
  public static Picture glyph(Font font, int code) {
    var picture = new Picture(Font.GLYPH_WIDTH + 4, Font.GLYPH_HEIGHT, COLORS.getFirst());
    print(
        picture,
        new Box(2, 0, Font.GLYPH_WIDTH, Font.GLYPH_HEIGHT),
        List.of(code),
        font,
        font.ruler());
    return picture;
  }

  private static void print(Picture picture, Box line, List<Integer> run, Font font, Ruler ruler) {
    int pen = 0;
    for (int code : run) {
      int end = Math.min(pen + ruler.advance(code), Ruler.BOX + BORDER + SPILL - GAP);
      for (int x = pen; x < end; x++) {
        for (int y = 0; y < Font.GLYPH_HEIGHT; y++) {
          int pixel = x - pen < Font.GLYPH_WIDTH ? font.pixel(code, x - pen, y) : 0;
          picture.set(
              line.x() + x,
              line.y() + y,
              pixel == 0 && x > Ruler.BOX ? OVERFLOW : COLORS.get(pixel));
        }
      }
      pen = end;
    }
  }

  private static Box frame(int page) {
    return new Box(
        GAP + page / PAGES_IN_COLUMN * (WIDTH + SPILL),
        GAP + page % PAGES_IN_COLUMN * (HEIGHT + GAP),
        WIDTH,
        HEIGHT);
  }

  private static Box line(int page, int row) {
    Box frame = frame(page);
    return new Box(
        frame.x() + BORDER,
        frame.y() + BORDER + row * Font.GLYPH_HEIGHT,
        Ruler.BOX,
        Font.GLYPH_HEIGHT);
  }

  /// The lines that differ, on the pages that both have.
  @Override
  public List<Box> differences(Key<Message> key, Message before, Message after) {
    List<Pages.Page> was = Pages.of(before.text());
    List<Pages.Page> now = Pages.of(after.text());
    var boxes = new ArrayList<Box>();
    for (int page = 0; page < Math.min(was.size(), now.size()); page++) {
      for (int row = 0; row < Ruler.ROWS; row++) {
        if (!was.get(page).rows().get(row).equals(now.get(page).rows().get(row))) {
          Box line = line(page, row).grown(1);
          boxes.add(
              new Box(
                  SCALE * line.x(), SCALE * line.y(), SCALE * line.width(), SCALE * line.height()));
        }
      }
    }
    return boxes;
  }
}
