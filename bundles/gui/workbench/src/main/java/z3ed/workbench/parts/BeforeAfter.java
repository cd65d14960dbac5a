package z3ed.workbench.parts;

import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;
import z3ed.api.picture.Box;
import z3ed.api.picture.Picture;
import z3ed.api.workspace.Difference;
import z3ed.workbench.api.Widgets;

/// An entry before and after, side by side. The two pan and zoom as one, and start on what changed.
final class BeforeAfter {
  /// How many of the game's pixels around a change are in view at first.
  private static final int SURROUNDINGS = 56;

  private final Viewer before = new Viewer("Before");
  private final Viewer after = new Viewer("After");
  private final JLabel message = Widgets.named("label:No Picture", Widgets.hint(""));
  private final CardLayout cards = new CardLayout();
  private final JPanel panel = new JPanel(cards);
  private @Nullable Pair pair;
  private int change = -1;
  private Dimension framedFor = new Dimension();
  private boolean moving;

  /// `changed` holds every pixel that differs, or the whole if none does.
  record Pair(BufferedImage before, BufferedImage after, Rectangle changed, List<Box> places) {
    static Pair of(Difference.Pictures pictures) {
      Picture one = pictures.before();
      Picture other = pictures.after();
      var changed = new Rectangle(0, 0, -1, -1);
      boolean alike = one.width() == other.width() && one.height() == other.height();
      for (int y = 0; alike && y < one.height(); y++) {
        for (int x = 0; x < one.width(); x++) {
          if (one.get(x, y) != other.get(x, y)) {
            changed.add(x, y);
          }
        }
      }
      var whole =
          new Rectangle(
              Math.max(one.width(), other.width()), Math.max(one.height(), other.height()));
      return new Pair(
          one.image(), other.image(), changed.width < 0 ? whole : changed, pictures.places());
    }
  }

  BeforeAfter() {
    var both = new JPanel(new GridLayout(1, 2, 10, 0));
    both.setBorder(BorderFactory.createEmptyBorder(8, 14, 0, 14));
    both.add(titled("Before", before));
    both.add(titled("After", after));
    message.setHorizontalAlignment(SwingConstants.CENTER);
    panel.add(message, "message");
    panel.add(both, "pictures");
    before.onMove(() -> follow(before, after));
    after.onMove(() -> follow(after, before));
  }

  private static JComponent titled(String title, Viewer side) {
    var titled = new JPanel(new BorderLayout(0, 4));
    titled.add(Widgets.hint(title), BorderLayout.NORTH);
    titled.add(side.framed());
    return titled;
  }

  JComponent component() {
    return panel;
  }

  void say(String text) {
    pair = null;
    message.setText(text);
    cards.show(panel, "message");
  }

  void show(Pair next) {
    if (pair == null) {
      pair = next;
      cards.show(panel, "pictures");
      frame(next);
    }
  }

  /// Goes to the entry's change of that index, or with -1 to all of them.
  void point(int index) {
    change = index;
    if (pair != null && !pair.places().isEmpty()) {
      frame(pair);
    }
  }

  private void frame(Pair shown) {
    Box place = change < 0 || change >= shown.places().size() ? null : shown.places().get(change);
    Rectangle mark =
        place == null ? null : new Rectangle(place.x(), place.y(), place.width(), place.height());
    moving = true;
    framedFor = after.getSize();
    var whole =
        new Rectangle(
            Math.max(shown.before().getWidth(), shown.after().getWidth()),
            Math.max(shown.before().getHeight(), shown.after().getHeight()));
    var wanted = new Rectangle(mark != null ? mark : shown.changed());
    wanted.grow(SURROUNDINGS, SURROUNDINGS);
    wanted = wanted.intersection(whole);
    double fits =
        Math.min(
            (double) framedFor.width / wanted.width, (double) framedFor.height / wanted.height);
    before.show(shown.before(), mark);
    after.show(shown.after(), mark);
    for (Viewer side : List.of(before, after)) {
      side.setContentSize(whole.width, whole.height);
      side.zoomToFit(fits);
      side.centerOn(new Point((int) wanted.getCenterX(), (int) wanted.getCenterY()));
    }
    moving = false;
  }

  private void follow(Viewer leader, Viewer follower) {
    if (moving || pair == null) {
      return;
    } else if (!after.getSize().equals(framedFor)) {
      frame(pair);
      return;
    }
    moving = true;
    follower.setZoom(leader.zoom());
    follower.setCorner(leader.toContent(new Point()));
    moving = false;
  }
}
