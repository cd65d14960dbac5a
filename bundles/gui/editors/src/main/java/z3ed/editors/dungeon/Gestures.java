package z3ed.editors.dungeon;

import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.shape.Sizes;
import z3ed.editors.dungeon.Thing.Tiled;

/// What the mouse does on the canvas.
final class Gestures extends MouseAdapter {
  /// In the screen's pixels: how far a hand may shake during a click.
  private static final int SHAKE = 3;

  /// A button that is down on a thing.
  ///
  /// @param again whether that was selected already, so that a mere click goes on to the next
  private record Hold(
      Thing thing, Point from, boolean resizing, boolean again, List<Thing> stack) {}

  private final Stage stage;
  private final RoomCanvas canvas;
  private final RoomEdits edits;
  private @Nullable Hold hold;
  private boolean dragging;

  /// What the last click found, and which of them it selected.
  private List<Thing> lastStack = List.of();

  private @Nullable Thing lastClicked;

  Gestures(Stage stage, RoomCanvas canvas, RoomEdits edits) {
    this.stage = stage;
    this.canvas = canvas;
    this.edits = edits;
    canvas.addMouseListener(this);
    canvas.addMouseMotionListener(this);
  }

  /// Calls off a drag, or else lets go of the selection.
  void escape() {
    if (hold != null) {
      hold = null;
      stage.setGhost(null);
    } else {
      stage.setSpot(null);
      stage.deselect();
    }
  }

  @Override
  public void mousePressed(MouseEvent event) {
    if (SwingUtilities.isMiddleMouseButton(event) || hold != null) {
      return;
    }
    Point point = canvas.toContent(event.getPoint());
    List<Thing> stack = canvas.thingsAt(point);
    Thing selected = stage.selected().orElse(null);
    boolean right = SwingUtilities.isRightMouseButton(event);
    dragging = false;
    if (!right && selected != null && onHandle(point)) {
      hold = new Hold(selected, point, true, false, stack);
    } else if (right || stack.isEmpty()) {
      stage.deselect();
      boolean inside = point.x >= 0 && point.y >= 0 && Math.max(point.x, point.y) < RoomCanvas.SIDE;
      stage.setSpot(inside ? new Point(point.x & -Thing.TILE, point.y & -Thing.TILE) : null);
    } else {
      // What was dug out by clicks, or chosen in the list, can be dragged from under the rest. A
      // carpet that was clicked elsewhere does not get in the way of the chest on it.
      boolean again =
          selected != null
              && stack.contains(selected)
              && (stack.equals(lastStack) || !selected.equals(lastClicked));
      Thing thing = selected != null && again ? selected : stack.getFirst();
      hold = new Hold(thing, point, false, again, stack);
      stage.setSpot(null);
      stage.select(thing);
    }
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    Hold held = stillHeld();
    if (held == null) {
      return;
    }
    Point point = canvas.toContent(event.getPoint());
    dragging |= point.distance(held.from) * canvas.zoom() > SHAKE;
    if (dragging) {
      canvas.setPointer(null);
      stage.setGhost(ghost(held, point));
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    if (!SwingUtilities.isLeftMouseButton(event)) {
      return;
    }
    Hold held = stillHeld();
    hold = null;
    if (held == null) {
      return;
    }
    Thing ghost = dragging ? ghost(held, canvas.toContent(event.getPoint())) : held.thing;
    if (!ghost.equals(held.thing)) {
      stage.setGhost(ghost);
      edits.drop(ghost);
      return;
    }
    stage.setGhost(null);
    if (!dragging && !held.resizing) {
      int at = held.stack.indexOf(held.thing);
      boolean onward = held.again && (at == 0 || held.stack.equals(lastStack));
      lastStack = held.stack;
      lastClicked = held.stack.get(onward ? (at + 1) % held.stack.size() : 0);
      stage.select(lastClicked);
    }
  }

  /// An undo or another program may change the thing under the user's hand, which ends the drag.
  private @Nullable Hold stillHeld() {
    if (hold != null && !stage.selected().equals(Optional.of(hold.thing))) {
      escape();
    }
    return hold;
  }

  private static Thing ghost(Hold held, Point point) {
    int right = point.x - held.from.x;
    int down = point.y - held.from.y;
    if (held.resizing
        && held.thing instanceof Tiled tiled
        && tiled.value() instanceof RoomObject object) {
      return tiled.as(
          Sizes.nearest(
              object,
              Math.round((float) (tiled.place().width() + right) / Thing.TILE),
              Math.round((float) (tiled.place().height() + down) / Thing.TILE)));
    }
    return held.thing.movedBy(right, down);
  }

  private boolean onHandle(Point point) {
    return canvas.handle().filter(grip -> grip.contains(point)).isPresent();
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    Point point = canvas.toContent(event.getPoint());
    canvas.setPointer(point);
    canvas.setCursor(onHandle(point) ? Cursor.getPredefinedCursor(Cursor.SE_RESIZE_CURSOR) : null);
  }

  @Override
  public void mouseExited(MouseEvent event) {
    canvas.setPointer(null);
  }
}
