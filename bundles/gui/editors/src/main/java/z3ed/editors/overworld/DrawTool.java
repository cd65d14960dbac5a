package z3ed.editors.overworld;

import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.Grid;
import z3ed.editors.parts.Markers;
import z3ed.overworld.Position;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;
import z3ed.overworld.picture.Tileset;

/// Paints with the brush, and picks one from the maps.
final class DrawTool implements Tool {
  private final Scene scene;
  private final BrushBox box;
  private final List<Stroke> unsettled = new ArrayList<>();
  private Map<Tileset, BufferedImage> images = new HashMap<>();
  private List<Object> imagesOf = List.of();
  private @Nullable Stroke stroke;
  private @Nullable Frame frame;

  /// A rectangle that is being dragged out, to pick or else to fill.
  private record Frame(Point from, Point to, boolean picks) {
    Rectangle tiles() {
      return Tiles.between(from, to);
    }
  }

  DrawTool(Scene scene) {
    this.scene = scene;
    box = new BrushBox(scene);
  }

  @Override
  public String hint() {
    return "Drag to draw. The right button picks a tile, or a block. Shift fills a rectangle, and Ctrl floods.";
  }

  @Override
  public void pressed(Point tile, MouseEvent event) {
    World world = scene.world();
    Grid brush = scene.easel.brush();
    if (SwingUtilities.isRightMouseButton(event) || event.isShiftDown()) {
      frame = new Frame(tile, tile, SwingUtilities.isRightMouseButton(event));
    } else if (event.isControlDown() || event.isMetaDown()) {
      Point origin = origin(tile);
      scene.edit(
          "Flood from " + scene.position(tile).describe(),
          job -> Painting.cover(job, world, Painting.flood(job.rom(), world, tile), brush, origin));
    } else {
      stroke = strokeAt(tile);
    }
  }

  /// A brush of a whole map lines up with the maps.
  private Point origin(Point tile) {
    Grid brush = scene.easel.brush();
    return brush.width() == TileMap.SIDE && brush.height() == TileMap.SIDE
        ? Tiles.ofMap(scene.position(tile).map()).getLocation()
        : tile;
  }

  private Stroke strokeAt(Point tile) {
    List<Object> now = List.of(scene.easel.brush(), scene.atlas.get());
    if (!now.equals(imagesOf)) {
      imagesOf = now;
      images = new HashMap<>();
    }
    return new Stroke(scene.world(), scene.easel.brush(), origin(tile), images);
  }

  @Override
  public void dragged(Point tile) {
    if (stroke != null) {
      stroke.lineTo(tile);
    } else if (frame != null) {
      frame = new Frame(frame.from(), tile, frame.picks());
    }
  }

  @Override
  public void released(Point tile, MouseEvent event) {
    dragged(tile);
    if (stroke != null) {
      commit(stroke);
    } else if (frame != null && frame.picks()) {
      pick(frame.tiles());
    } else if (frame != null) {
      fill(frame.tiles());
    }
    cancel();
  }

  private void commit(Stroke done) {
    Map<Position, Integer> tiles = done.tiles();
    unsettled.add(done);
    scene
        .edit("Draw " + Numbers.count(tiles.size(), "tile"), job -> Painting.put(job, tiles))
        .always(() -> scene.atlas.refresh(() -> unsettled.remove(done)));
  }

  private void fill(Rectangle tiles) {
    World world = scene.world();
    Grid brush = scene.easel.brush();
    Point origin = origin(tiles.getLocation());
    scene.edit(
        "Fill %d x %d tiles".formatted(tiles.width, tiles.height),
        job -> Painting.cover(job, world, Painting.within(tiles), brush, origin));
  }

  /// Makes those tiles the brush, as they are shown and at once, since a stroke may follow.
  void pick(Rectangle tiles) {
    var drawn = new HashMap<Position, Integer>();
    unsettled.forEach(done -> drawn.putAll(done.tiles()));
    try {
      scene.easel.pick(
          Grid.of(
              tiles.width,
              tiles.height,
              (x, y) ->
                  drawn.computeIfAbsent(
                      scene.position(new Point(tiles.x + x, tiles.y + y)),
                      scene.atlas.get()::tile)));
    } catch (UserError e) {
      scene.view.fail(e);
    }
  }

  @Override
  public boolean cancel() {
    boolean busy = stroke != null || frame != null;
    stroke = null;
    frame = null;
    return busy;
  }

  @Override
  public void paintTiles(Graphics2D g, Rectangle visible, @Nullable Point hover) {
    Atlas atlas = scene.atlas.get();
    unsettled.forEach(done -> done.paint(g, visible, atlas));
    if (stroke != null) {
      stroke.paint(g, visible, atlas);
    } else if (frame == null && hover != null) {
      strokeAt(hover).paint(g, visible, atlas);
    }
  }

  @Override
  public void paint(Markers markers, Rectangle visible, @Nullable Point hover) {
    if (frame != null) {
      Rectangle tiles = frame.tiles();
      markers.selection(Tiles.pixels(tiles));
      markers.label(
          Tiles.pixels(tiles),
          "%s %d × %d".formatted(frame.picks() ? "Pick" : "Fill", tiles.width, tiles.height));
    } else if (stroke == null && hover != null) {
      markers.selection(strokeAt(hover).pixels(origin(hover)));
    }
  }

  @Override
  public void follow() {
    box.follow();
  }

  @Override
  public void describe(Inspector inspector) {
    inspector.add(form -> form.heading("Brush").wide(box), "brush");
    AreaForm.describe(scene, inspector);
  }
}
