package z3ed.editors.graphics;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import z3ed.api.picture.Picture;
import z3ed.editors.parts.Markers;
import z3ed.graphics.Sheet;
import z3ed.graphics.picture.Drawing;
import z3ed.workbench.api.Fonts;
import z3ed.workbench.api.Viewport;

/// The top of every sheet at its own size, to find one by eye.
@SuppressWarnings("serial") // Nothing serialises a widget.
final class Gallery extends Viewport {
  private static final int COLUMNS = 6;
  private static final int HEIGHT = 32;
  private static final int GAP = 5;
  private static final int CAPTION = 17;

  private List<Picture> pictures = List.of();
  private int selected = -1;

  Gallery(Consumer<Drawing> chosen) {
    super("Sheets", 1, 1, 4);
    setContentSize(
        GAP + COLUMNS * (Sheet.WIDTH + GAP), place(Sheets.ALL.size() - 1).y + HEIGHT + GAP);
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            Point at = toContent(event.getPoint());
            IntStream.range(0, pictures.size())
                .filter(i -> SwingUtilities.isLeftMouseButton(event) && place(i).contains(at))
                .forEach(i -> chosen.accept(Sheets.ALL.get(i)));
          }
        });
  }

  /// One for each of [Sheets#ALL].
  void show(List<Picture> all) {
    pictures = all;
    repaint();
  }

  void select(int index) {
    selected = index;
    bringIntoView(place(index));
    repaint();
  }

  private static Rectangle place(int index) {
    return new Rectangle(
        GAP + index % COLUMNS * (Sheet.WIDTH + GAP),
        CAPTION + index / COLUMNS * (CAPTION + HEIGHT + GAP),
        Sheet.WIDTH,
        HEIGHT);
  }

  @Override
  protected void paintContent(Graphics2D g, Rectangle visible) {
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setFont(Fonts.of(this, Font.PLAIN, 11));
    for (int i = 0; i < pictures.size(); i++) {
      Rectangle place = place(i);
      if (place.y - CAPTION < visible.y + visible.height && place.y + HEIGHT > visible.y) {
        g.drawImage(
            pictures.get(i).image().getSubimage(0, 0, Sheet.WIDTH, HEIGHT), place.x, place.y, null);
        g.setColor(
            UIManager.getColor(i == selected ? "Label.foreground" : "Label.disabledForeground"));
        g.drawString(Sheets.ALL.get(i).word(), place.x, place.y - 4);
      }
    }
    if (selected >= 0 && !pictures.isEmpty()) {
      new Markers(g, this).selection(place(selected));
    }
  }
}
