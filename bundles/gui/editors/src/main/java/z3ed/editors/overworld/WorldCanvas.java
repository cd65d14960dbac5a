package z3ed.editors.overworld;

import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import z3ed.editors.parts.Markers;
import z3ed.editors.parts.Named;
import z3ed.overworld.Position;
import z3ed.overworld.picture.MapPainter;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.TileSurface;
import z3ed.workbench.api.Viewport;

/// One world's maps, with what stands on them. It hands the mouse and keys to a [Tool].
@SuppressWarnings("serial") // Nothing serialises a widget.
final class WorldCanvas extends Viewport implements TileSurface {
  private static final Color AREA_BORDER = new Color(0, 0, 0, 150);
  private static final Color MAP_BORDER = new Color(0, 0, 0, 60);
  private static final Color GRID = new Color(0, 0, 0, 45);
  private static final Color CURRENT = new Color(0xFFC83D);

  /// With tiles smaller than this on screen, a grid would hide them.
  private static final int LEAST_GRID = 8;

  /// About as wide as a map's number is on screen.
  private static final int CAPTION = 44;

  private final Scene scene;
  private final Flash flash = new Flash(this);
  private Tool tool;
  private boolean grid;
  private boolean marked = true;
  private @Nullable Point pointer;
  private @Nullable Point hover;

  /// `hovered` runs when another tile is pointed at.
  WorldCanvas(Scene scene, Runnable hovered) {
    super("Overworld", 1, 0.25, 4);
    this.scene = scene;
    tool = new PanTool(scene, new Minimap(scene, this));
    setTool(tool);
    var mouse = new Mouse(hovered);
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
    onMove(() -> mouse.point(pointer));
    scene.view.onClose(flash::stop);
    follow();
  }

  /// The scene has changed.
  void follow() {
    Rectangle world = Tiles.pixels(Tiles.of(scene.world()));
    if (!contentSize().equals(world.getSize())) {
      setContentSize(world.width, world.height);
    }
    tool.follow();
    repaint();
  }

  Tool tool() {
    return tool;
  }

  void setTool(Tool chosen) {
    tool.cancel();
    tool = chosen;
    setCursor(
        Cursor.getPredefinedCursor(
            switch (chosen) {
              case PanTool _ -> Cursor.HAND_CURSOR;
              case DrawTool _ -> Cursor.CROSSHAIR_CURSOR;
              default -> Cursor.DEFAULT_CURSOR;
            }));
  }

  void showGrid(boolean shown) {
    grid = shown;
    repaint();
  }

  /// Whether to mark the things that the tool does not work on.
  void showMarkers(boolean shown) {
    marked = shown;
    repaint();
  }

  /// The tile that is pointed at.
  Optional<Point> hover() {
    return Optional.ofNullable(hover).filter(Tiles.of(scene.world())::contains);
  }

  /// The tile in the middle of the view.
  Point middle() {
    return Tiles.nearest(Tiles.middle(visible()), Tiles.of(scene.world()));
  }

  /// Scrolls no further than it must to show `tile`.
  void scrollToShow(Point tile) {
    Rectangle seen = visible();
    Rectangle both = seen.union(Tiles.pixels(tile));
    if (!seen.isEmpty() && !both.equals(seen)) {
      setCorner(
          new Point(
              both.x < seen.x ? both.x : both.x + both.width - seen.width,
              both.y < seen.y ? both.y : both.y + both.height - seen.height));
    }
  }

  /// Centres `tiles`, and draws the eye to them.
  void spotlight(Rectangle tiles) {
    centerOn(Tiles.middle(Tiles.pixels(tiles)));
    flash.start(Tiles.pixels(tiles));
  }

  @Override
  protected boolean pansWithLeftButton() {
    return tool instanceof PanTool;
  }

  @Override
  protected void paintContent(Graphics2D g, Rectangle visible) {
    List<Integer> maps = Tiles.mapsUnder(scene.world(), visible);
    for (int map : maps) {
      scene
          .atlas
          .get()
          .of(map)
          .ifPresent(picture -> picture.draw(g, Tiles.pixels(Tiles.ofMap(map))));
    }
    Point pointed = hover().orElse(null);
    tool.paintTiles(g, visible, pointed);
    var markers = new Markers(g, this);
    if (grid && zoom() * Tiles.SIZE >= LEAST_GRID) {
      markers.grid(Tiles.SIZE, GRID);
    }
    markers.grid(MapPainter.MAP, MAP_BORDER);
    paintAreas(markers, maps, visible);
    if (marked) {
      var marks = new FeatureMarks(markers, visible, scene.survey.get());
      scene
          .features()
          .filter(feature -> !tool.marks(feature.kind()))
          .forEach(feature ->
              marks.mark(
                  feature, Tiles.pixels(Tiles.of(feature).orElseThrow()), tool instanceof PanTool));
    }
    if (pointed != null) {
      markers.outline(Tiles.pixels(pointed), Color.WHITE);
    }
    tool.paint(markers, visible, pointed);
    scene.selection().ifPresent(tiles -> markers.selection(Tiles.pixels(tiles)));
    flash.paint(markers, zoom());
  }

  private void paintAreas(Markers markers, List<Integer> maps, Rectangle visible) {
    Survey survey = scene.survey.get();
    maps.stream()
        .flatMap(map -> survey.area(map).stream())
        .distinct()
        .forEach(area -> markers.outline(Tiles.pixels(Tiles.of(area)), AREA_BORDER));
    int current = scene.easel.map();
    survey.area(current).ifPresent(area -> markers.outline(Tiles.pixels(Tiles.of(area)), CURRENT));
    for (int map : maps) {
      Named name = survey.map(map);
      boolean named = survey.properties().containsKey(map);
      // The number keeps to the part that shows, unless that is too small to hold it.
      Rectangle whole = Tiles.pixels(Tiles.ofMap(map));
      Rectangle seen = whole.intersection(visible);
      boolean roomy = seen.width * zoom() > 2 * CAPTION && seen.height * zoom() > CAPTION / 2.0;
      markers.caption(
          roomy ? seen : whole,
          named && seen.width * zoom() > 5 * CAPTION ? name.toString() : name.number(),
          map == current ? CURRENT : Color.WHITE);
    }
  }

  @Override
  public int tileSize() {
    return Tiles.SIZE;
  }

  @Override
  public Optional<Rectangle> selection() {
    return scene.selection();
  }

  @Override
  public void select(@Nullable Rectangle tiles) {
    scene.select(tiles);
  }

  @Override
  public Cell cellAt(int x, int y) {
    Position at = scene.position(new Point(x, y));
    return new Cell(at.map(), at.x(), at.y());
  }

  @Override
  public int tile(Job job, Cell cell) {
    return position(cell).tile(job.rom());
  }

  @Override
  public void put(Job job, Map<Cell, Integer> tiles) {
    var places = new LinkedHashMap<Position, Integer>();
    tiles.forEach((cell, tile) -> places.put(position(cell), tile));
    Painting.put(job, places);
  }

  private static Position position(Cell cell) {
    return Position.from(cell.map(), cell.x(), cell.y());
  }

  private final class Mouse extends MouseAdapter {

    private final Runnable hovered;

    /// The button that the tool has. Others are ignored until it is let go.
    private int held = MouseEvent.NOBUTTON;

    Mouse(Runnable hovered) {

      this.hovered = hovered;
    }

    void point(@Nullable Point at) {
      pointer = at;
      Point tile = at != null && visible().contains(toContent(at)) ? tile(at) : null;
      if (!Objects.equals(tile, hover)) {
        hover = tile;
        hovered.run();
        repaint();
      }
    }

    private Point tile(Point at) {
      return Tiles.nearest(toContent(at), Tiles.of(scene.world()));
    }

    @Override
    public void mousePressed(MouseEvent event) {
      point(event.getPoint());
      Point tile = hover;
      boolean free = held == MouseEvent.NOBUTTON || held == event.getButton();
      if (tile != null && free && !SwingUtilities.isMiddleMouseButton(event)) {
        held = event.getButton();
        scene.inspector.flush();
        scene.select(null);
        scene.easel.setMap(scene.position(tile).map());
        tool.pressed(tile, event);
        scene.changed();
      }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      point(event.getPoint());
      if (held != MouseEvent.NOBUTTON) {
        tool.dragged(tile(event.getPoint()));
        // Past an edge, the view creeps after the pointer.
        if (!contains(event.getPoint()) && !pansWithLeftButton()) {
          scrollToShow(
              tile(
                  new Point(
                      Math.clamp(event.getX(), -1, getWidth()),
                      Math.clamp(event.getY(), -1, getHeight()))));
        }
        repaint();
      }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      if (held == event.getButton()) {
        held = MouseEvent.NOBUTTON;
        tool.released(tile(event.getPoint()), event);
        scene.changed();
      }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
      held = MouseEvent.NOBUTTON;
      point(event.getPoint());
    }

    @Override
    public void mouseExited(MouseEvent event) {
      point(null);
    }
  }
}
