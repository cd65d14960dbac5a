package z3ed.editors.palette;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import z3ed.editors.parts.Arrows;
import z3ed.editors.parts.Markers;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.Swatches;
import z3ed.workbench.api.Viewport;

/// All palettes of a group, one under another, with one colour selected.
@SuppressWarnings("serial") // Nothing serialises a widget.
final class SwatchBoard extends Viewport {
  private static final int LEFT = 32;
  private static final int GAP = 8;
  private static final Color EDGE = new Color(128, 128, 128, 70);

  private Slot selected;
  private List<Palette> palettes = List.of();

  SwatchBoard(Slot first, Consumer<Slot> chosen) {
    super("Palette", 1, 1, 3);
    selected = first;
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            if (SwingUtilities.isLeftMouseButton(event)) {
              slotAt(toContent(event.getPoint())).ifPresent(chosen);
            }
          }
        });
    Arrows.bind(this, "", (right, down) -> chosen.accept(selected.moved(right, down)));
  }

  static int width(PaletteGroup group) {
    return LEFT + group.columns() * Swatches.SIDE + GAP;
  }

  /// `group` is the palettes of the slot's group.
  void show(Slot slot, List<Palette> group) {
    boolean moved = !slot.equals(selected) || palettes.isEmpty();
    selected = slot;
    palettes = group;
    setContentSize(width(slot.group()), GAP + group.size() * pitch());
    if (moved) {
      bringIntoView(place(slot));
    }
  }

  private int pitch() {
    return selected.group().rows() * Swatches.SIDE + GAP;
  }

  private Rectangle place(Slot slot) {
    Rectangle place = Markers.rectangle(Swatches.box(slot.index(), slot.group().columns()));
    place.translate(LEFT, GAP + slot.id() * pitch());
    return place;
  }

  private Stream<Slot> slots() {
    PaletteGroup group = selected.group();
    return IntStream.range(0, palettes.size() * group.colors())
        .mapToObj(i -> new Slot(group, i / group.colors(), i % group.colors()));
  }

  private Optional<Slot> slotAt(Point point) {
    return slots().filter(slot -> place(slot).contains(point)).findFirst();
  }

  @Override
  protected boolean hangsFromTop() {
    return true;
  }

  @Override
  protected void paintContent(Graphics2D g, Rectangle visible) {
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setFont(UIManager.getFont("Label.font"));
    slots().filter(slot -> place(slot).intersects(visible)).forEach(slot -> draw(g, slot));
    if (!palettes.isEmpty()) {
      new Markers(g, this).selection(place(selected));
    }
  }

  private void draw(Graphics2D g, Slot slot) {
    Rectangle place = place(slot);
    g.setColor(new Color(palettes.get(slot.id()).colors().get(slot.index()).rgb()));
    g.fillRect(place.x + 1, place.y + 1, place.width - 2, place.height - 2);
    // A colour may be the backdrop's own.
    g.setColor(EDGE);
    g.drawRect(place.x + 1, place.y + 1, place.width - 3, place.height - 3);
    if (slot.index() == 0) {
      String number = String.valueOf(slot.id());
      g.setColor(
          UIManager.getColor(
              slot.id() == selected.id() ? "Label.foreground" : "Label.disabledForeground"));
      g.drawString(number, LEFT - 6 - g.getFontMetrics().stringWidth(number), place.y + 17);
    }
  }
}
