package z3ed.editors.dungeon;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import z3ed.api.picture.Overlay;
import z3ed.dungeon.Door;
import z3ed.dungeon.Entrance;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.shape.Sizes;
import z3ed.editors.dungeon.Thing.Actor;
import z3ed.editors.dungeon.Thing.Arrival;
import z3ed.editors.parts.Markers;
import z3ed.workbench.api.Viewport;

/// The room's picture, and the marks over it.
@SuppressWarnings("serial") // Nothing serialises a widget.
final class RoomCanvas extends Viewport {
  static final int SIDE = Entrance.ROOM_SIDE;

  private static final int HANDLE = 8;

  /// What can be shown over the picture.
  enum Aid {
    SPRITES,
    /// The items under pots, and entrances.
    MARKS,
    OUTLINES,
    GRID
  }

  private final Stage stage;
  private final Set<Aid> aids = EnumSet.of(Aid.SPRITES, Aid.MARKS);
  private @Nullable Point pointer;
  private double fitted = 1;

  RoomCanvas(Stage stage) {
    super("Dungeon", 1, 0.5, 8);
    this.stage = stage;
    setContentSize(SIDE, SIDE);
    stage.onChange(this::repaint);
  }

  /// The room fills the view, until the user zooms.
  @Override
  protected void resized() {
    if (zoom() == fitted) {
      fit();
    }
  }

  void fit() {
    setZoom(Math.floor(8.0 * Math.min(getWidth(), getHeight()) / SIDE) / 8);
    fitted = zoom();
  }

  boolean shows(Aid aid) {
    return aids.contains(aid);
  }

  void show(Aid aid, boolean shown) {
    var _ = shown ? aids.add(aid) : aids.remove(aid);
    repaint();
  }

  void setPointer(@Nullable Point point) {
    pointer = point;
    repaint();
  }

  /// Scrolls to `thing`, if none of it is in view.
  void bringIntoView(Thing thing) {
    if (!visible().intersects(thing.bounds())) {
      bringIntoView(thing.bounds());
    }
  }

  /// What is on show at a point, from the top down.
  List<Thing> thingsAt(Point point) {
    return new Rectangle(SIDE, SIDE).contains(point)
        ? shown().stream().filter(thing -> thing.covers(point)).toList().reversed()
        : List.of();
  }

  /// From the bottom up, so with the lower layer's objects first.
  private List<Thing> shown() {
    return stage.contents().stream()
        .flatMap(contents -> contents.things().stream())
        .filter(thing -> stage.shows(thing.layer()))
        .filter(thing ->
            !thing.kind().isUnseen()
                || shows(thing.kind() == Kind.SPRITE ? Aid.SPRITES : Aid.MARKS))
        .sorted(Comparator.comparing(thing -> thing.kind().isUnseen() || thing.layer() != 2))
        .toList();
  }

  /// The grip at the corner of a selected object that can be resized.
  Optional<Rectangle> handle() {
    return stage
        .ghost()
        .or(stage::selected)
        .filter(thing -> thing.value() instanceof RoomObject object && Sizes.varies(object))
        .map(thing -> {
          Rectangle box = thing.bounds();
          int side = (int) Math.ceil(HANDLE / zoom());
          return new Rectangle(
              Math.min(SIDE - side, box.x + box.width - side / 2),
              Math.min(SIDE - side, box.y + box.height - side / 2),
              side,
              side);
        });
  }

  @Override
  protected void paintContent(Graphics2D g, Rectangle visible) {
    stage.scene().map(Scene::picture).ifPresent(picture -> g.drawImage(picture, 0, 0, null));
    var marks = new Markers(g, this);
    if (shows(Aid.GRID)) {
      marks.grid(2 * Thing.TILE, new Color(255, 255, 255, 50));
    }
    Optional<Thing> moving = stage.ghost();
    for (Thing thing : shown()) {
      if (moving.isEmpty() || !stage.selected().equals(Optional.of(thing))) {
        mark(marks, thing);
      }
    }
    stage
        .spot()
        .ifPresent(spot ->
            marks.marker(
                new Rectangle(spot.x, spot.y, 2 * Thing.TILE, 2 * Thing.TILE), "+", Color.WHITE));
    stage
        .changed()
        .ifPresent(change -> {
          marks.marker(change.thing().bounds(), "", new Color(Overlay.UNKNOWN));
          marks.label(change.thing().bounds(), change.caption(stage.names()));
        });
    if (pointer != null && moving.isEmpty()) {
      hover(marks, pointer);
    }
    moving.ifPresent(ghost -> {
      stage
          .selected()
          .ifPresent(origin -> marks.outline(origin.bounds(), new Color(255, 255, 255, 130)));
      mark(marks, ghost);
    });
    moving
        .or(stage::selected)
        .ifPresent(thing -> {
          marks.selection(thing.bounds());
          marks.label(thing.bounds(), stage.names().describe(thing));
        });
    handle()
        .ifPresent(grip -> {
          g.setColor(Color.WHITE);
          g.fill(grip);
          marks.outline(grip, Color.BLACK);
        });
  }

  private void hover(Markers marks, Point point) {
    thingsAt(point).stream()
        .findFirst()
        .filter(thing -> !stage.selected().equals(Optional.of(thing)))
        .ifPresent(thing -> {
          marks.outline(thing.bounds(), Color.WHITE);
          marks.label(thing.bounds(), stage.names().name(thing));
        });
  }

  private void mark(Markers marks, Thing thing) {
    Color color = thing.kind().color();
    switch (thing) {
      case Actor(_, var sprite) -> {
        marks.marker(thing.bounds(), "%02X".formatted(sprite.id()), color);
        marks.caption(thing.bounds(), stage.names().name(thing));
      }
      case Arrival way -> marks.marker(thing.bounds(), way.isSpawnPoint() ? "S" : "E", color);
      default -> {
        boolean unseen =
            thing.kind().isUnseen() || (thing.value() instanceof Door door && door.isMarker());
        if (shows(Aid.OUTLINES) || (unseen && shows(Aid.MARKS))) {
          marks.outline(thing.bounds(), color);
        }
      }
    }
  }
}
