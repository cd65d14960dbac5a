package z3ed.editors.parts;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.util.function.BiConsumer;
import z3ed.api.picture.Box;
import z3ed.workbench.api.Fonts;
import z3ed.workbench.api.Viewport;

/// Marks over the content of a [Viewport]. Places are in the content's pixels, while lines and
/// letters keep their size on screen at any zoom.
public final class Markers {
  private static final Color SHADE = new Color(0, 0, 0, 190);
  private static final float LETTERS = 10;
  private static final int PAD = 2;

  /// A marker this small on screen is all outline, and is quicker drawn as a dot.
  private static final int DOT = 6;

  private static final int LONGEST_CAPTION = 14;

  private final Graphics2D screen;
  private final double zoom;
  private final Rectangle visible;
  private final Font bold;
  private final Font plain;

  /// `content` is what [Viewport#paintContent] was given.
  public Markers(Graphics2D content, Viewport viewport) {

    zoom = viewport.zoom();
    visible = viewport.visible();
    screen = (Graphics2D) content.create();
    screen.scale(1 / zoom, 1 / zoom);
    screen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    screen.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    bold = Fonts.of(viewport, Font.BOLD, LETTERS);
    plain = Fonts.of(viewport, Font.PLAIN, LETTERS);
  }

  public static Rectangle rectangle(Box box) {
    return new Rectangle(box.x(), box.y(), box.width(), box.height());
  }

  /// A tinted box for something that the picture does not show, with `text` if all of it fits.
  public void marker(Rectangle place, String text, Color color) {
    draw(
        place,
        (g, box) -> {
          if (box.width <= DOT && box.height <= DOT) {
            g.setColor(color);
            g.fillRect(box.x, box.y, box.width, box.height);
            return;
          }
          g.setColor(new Color(color.getRed() / 3, color.getGreen() / 3, color.getBlue() / 3, 170));
          g.fillRect(box.x, box.y, box.width, box.height);
          line(g, box, color, 1);
          FontMetrics font = g.getFontMetrics();
          if (font.stringWidth(text) < box.width && font.getAscent() <= box.height) {
            g.setColor(Color.WHITE);
            g.drawString(
                text,
                box.x + (box.width - font.stringWidth(text)) / 2f,
                box.y + (box.height + font.getAscent() - font.getDescent()) / 2f);
          }
        });
  }

  /// Small letters centred under `place`, for a name that is always on show.
  public void caption(Rectangle place, String text) {
    String brief =
        text.length() > LONGEST_CAPTION
            ? text.substring(0, LONGEST_CAPTION - 1).strip() + "…"
            : text;
    draw(
        place,
        (g, box) -> {
          g.setFont(plain);
          FontMetrics font = g.getFontMetrics();
          int width = font.stringWidth(brief) + 2 * PAD;
          int left = box.x + (box.width - width) / 2;
          int top = box.y + box.height + 1;
          g.setColor(SHADE);
          g.fillRoundRect(left, top, width, font.getHeight(), 4, 4);
          g.setColor(Color.WHITE);
          g.drawString(brief, left + PAD, top + font.getAscent());
        });
  }

  /// A thin line around `place`.
  public void outline(Rectangle place, Color color) {
    draw(place, (g, box) -> line(g, box, color, 1));
  }

  /// A thin line every `step` pixels, each way.
  public void grid(int step, Color color) {
    draw(
        visible,
        (g, seen) -> {
          g.setColor(color);
          for (int x = visible.x / step * step; x < visible.getMaxX(); x += step) {
            g.fillRect((int) Math.round(x * zoom), seen.y, 1, seen.height);
          }
          for (int y = visible.y / step * step; y < visible.getMaxY(); y += step) {
            g.fillRect(seen.x, (int) Math.round(y * zoom), seen.width, 1);
          }
        });
  }

  /// A line that shows on any art.
  public void selection(Rectangle place) {
    draw(
        place,
        (g, box) -> {
          box.grow(1, 1);
          line(g, box, SHADE, 4);
          line(g, box, Color.WHITE, 2);
        });
  }

  /// All of `text` on a dark ground: over `place`, or under it at the top of the view.
  public void label(Rectangle place, String text) {
    draw(
        place,
        (g, box) -> {
          FontMetrics font = g.getFontMetrics();
          var ground =
              new Rectangle(box.x, 0, font.stringWidth(text) + 4 * PAD, font.getHeight() + PAD);
          ground.y = box.y - ground.height - 2 * PAD;
          // The view's edges, and not the clip's, so that a partial repaint agrees with a whole
          // one.
          Rectangle seen = scaled(visible);
          if (ground.y < seen.y) {
            ground.y = box.y + box.height + 2 * PAD;
          }
          ground.x = Math.max(seen.x, Math.min(ground.x, seen.x + seen.width - ground.width));
          plate(g, ground.x, ground.y, text, Color.WHITE);
        });
  }

  /// `text` on a dark ground, in the top left corner of `place`.
  public void caption(Rectangle place, String text, Color color) {
    draw(place, (g, box) -> plate(g, box.x + 2 * PAD, box.y + 2 * PAD, text, color));
  }

  /// A wide frame within `place`, and `text` in the middle of what shows of it.
  public void region(Rectangle place, String text, Color color) {
    draw(
        place,
        (g, box) -> {
          Rectangle seen = box.intersection(scaled(visible));
          box.grow(-3, -3);
          line(g, box, color, 2);
          int left = seen.x + (seen.width - g.getFontMetrics().stringWidth(text)) / 2 - 2 * PAD;
          plate(g, left, seen.y + (seen.height - g.getFontMetrics().getHeight()) / 2, text, color);
        });
  }

  private static void plate(Graphics2D g, int left, int top, String text, Color color) {
    FontMetrics font = g.getFontMetrics();
    g.setColor(SHADE);
    g.fillRoundRect(left, top, font.stringWidth(text) + 4 * PAD, font.getHeight() + PAD, 6, 6);
    g.setColor(color);
    g.drawString(text, left + 2 * PAD, top + font.getAscent() + 1);
  }

  /// Along the edge of `box`. A screen fills four bars many times faster than it strokes a shape.
  private static void line(Graphics2D g, Rectangle box, Color color, int width) {
    var outer = new Rectangle(box);
    outer.grow(width / 2, width / 2);
    int side = outer.height - 2 * width;
    g.setColor(color);
    g.fillRect(outer.x, outer.y, outer.width, width);
    g.fillRect(outer.x, outer.y + outer.height - width, outer.width, width);
    g.fillRect(outer.x, outer.y + width, width, side);
    g.fillRect(outer.x + outer.width - width, outer.y + width, width, side);
  }

  /// Runs `drawing` in the screen's pixels.
  private void draw(Rectangle place, BiConsumer<Graphics2D, Rectangle> drawing) {
    screen.setFont(bold);
    drawing.accept(screen, scaled(place));
  }

  private Rectangle scaled(Rectangle place) {
    return new Rectangle(
        (int) Math.round(place.x * zoom),
        (int) Math.round(place.y * zoom),
        (int) Math.round(place.width * zoom),
        (int) Math.round(place.height * zoom));
  }
}
