package z3ed.harness.canvas;

import static java.util.Objects.requireNonNullElse;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.harness.canvas.Messages.At;
import z3ed.harness.canvas.Messages.Coord;
import z3ed.harness.canvas.Messages.Done;
import z3ed.harness.canvas.Messages.Which;
import z3ed.harness.operations.Operations;
import z3ed.harness.widgets.Settling;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.TileSurface;
import z3ed.workbench.api.Workbench;

/// The operations of `CanvasAutomation`.
public final class CanvasOperations {
  private static final double LEAST_ZOOM = 0.25;
  private static final double MOST_ZOOM = 4;

  private final Workbench workbench;
  private final Canvases canvases;

  private CanvasOperations(Workbench workbench) {
    this.workbench = workbench;
    canvases = new Canvases(workbench);
  }

  public static void addTo(Operations operations, Workbench workbench) {
    var own = new CanvasOperations(workbench);
    operations.add("GetTile", At.class, told(own::getTile));
    operations.add(
        "SetTile",
        Messages.OneTile.class,
        told(one ->
            own.paint(one.canvasId(), List.of(new Messages.Tile(one.x(), one.y(), one.tileId())))));
    operations.add(
        "SetTiles", Messages.Tiles.class, told(many -> own.paint(many.canvasId(), many.tiles())));
    operations.add(
        "SelectTile",
        At.class,
        told(at ->
            own.select(
                new Messages.Area(
                    at.canvasId(), new Messages.Rect(at.x(), at.y(), at.x(), at.y())))));
    operations.add("SelectTileRect", Messages.Area.class, told(own::select));
    operations.add("GetSelection", Which.class, own.asking(CanvasOperations::selection));
    operations.add(
        "ClearSelection",
        Which.class,
        own.asking(canvas -> {
          canvas.surface().select(null);
          return Done.WELL;
        }));
    operations.add("ScrollToTile", At.class, told(at -> own.scroll(at, at.center())));
    operations.add("CenterOn", At.class, told(at -> own.scroll(at, true)));
    operations.add("SetZoom", Messages.Zoom.class, told(own::zoom));
    operations.add(
        "GetZoom",
        Which.class,
        own.asking(canvas -> new Messages.ZoomNow(canvas.viewport().zoom())));
    operations.add(
        "GetDimensions",
        Which.class,
        own.asking(canvas ->
            new Messages.Measured(
                new Messages.Dimensions(
                    canvas.size().width, canvas.size().height, canvas.surface().tileSize()))));
    operations.add("GetVisibleRegion", Which.class, own.asking(CanvasOperations::region));
    operations.add(
        "IsTileVisible",
        At.class,
        at ->
            own.canvases.with(
                at.canvasId(),
                canvas -> new Messages.Visibility(canvas.visible().contains(at.x(), at.y()))));
    operations.add("ScreenToTile", Messages.Pixel.class, told(own::hit));
  }

  /// For an answer that has an `error`. The others fail with a status.
  private static <Q> Function<Q, Record> told(Function<Q, Record> operation) {
    return request -> {
      try {
        return operation.apply(request);
      } catch (UserError e) {
        return new Done(false, e.getMessage());
      }
    };
  }

  private Function<Which, Record> asking(Function<TileCanvas, Record> question) {
    return which -> canvases.with(which.canvasId(), question);
  }

  private Record getTile(At at) {
    Function<Job, Integer> read =
        canvases.with(at.canvasId(), canvas -> reading(canvas, at.x(), at.y()));
    return new Messages.Found(true, workbench.read(read).await());
  }

  private static Function<Job, Integer> reading(TileCanvas canvas, int x, int y) {
    TileSurface.Cell cell = canvas.cell(x, y);
    return job -> canvas.surface().tile(job, cell);
  }

  /// All of them or none, as one step to undo.
  private Record paint(String id, List<Messages.Tile> tiles) {
    var cells = new LinkedHashMap<TileSurface.Cell, Integer>();
    TileSurface surface =
        canvases.with(
            id,
            canvas -> {
              canvases.requireOperable(canvas);
              tiles.forEach(tile -> cells.put(canvas.cell(tile.x(), tile.y()), tile.tileId()));
              return canvas.surface();
            });
    var _ =
        workbench
            .edit("paint " + Numbers.count(cells.size(), "tile"), job -> surface.put(job, cells))
            .await();
    Settling.await(workbench);
    return new Messages.Painted(true, cells.size());
  }

  private Record select(Messages.Area area) {
    Messages.Rect rect = requireNonNullElse(area.rect(), new Messages.Rect(0, 0, 0, 0));
    return canvases.with(
        area.canvasId(),
        canvas -> {
          Rectangle tiles =
              TileCanvas.between(
                  canvas.tile(rect.x1(), rect.y1()), canvas.tile(rect.x2(), rect.y2()));
          canvas.surface().select(tiles);
          return new Messages.Selected(true, tiles.width * tiles.height);
        });
  }

  private static Record selection(TileCanvas canvas) {
    Rectangle area = canvas.surface().selection().orElseGet(Rectangle::new);
    List<Coord> tiles =
        IntStream.range(0, area.width * area.height)
            .mapToObj(n -> new Coord(area.x + n % area.width, area.y + n / area.width))
            .toList();
    return tiles.isEmpty()
        ? new Messages.Selection(false, tiles, null, null)
        : new Messages.Selection(true, tiles, tiles.getFirst(), tiles.getLast());
  }

  private Record scroll(At at, boolean center) {
    return canvases.with(
        at.canvasId(),
        canvas -> {
          canvas.scrollTo(canvas.tile(at.x(), at.y()), center);
          return Done.WELL;
        });
  }

  private Record zoom(Messages.Zoom wanted) {
    double zoom = Math.clamp(finite("zoom", wanted.zoom()), LEAST_ZOOM, MOST_ZOOM);
    return canvases.with(
        wanted.canvasId(),
        canvas -> {
          canvas.viewport().setZoom(zoom);
          return new Messages.Zoomed(true, canvas.viewport().zoom());
        });
  }

  private static double finite(String what, double value) {
    if (!Double.isFinite(value)) {
      throw UserError.usage("%s must be a number, not %s".formatted(what, value));
    }
    return value;
  }

  private static Record region(TileCanvas canvas) {
    Rectangle seen = canvas.visible();
    return new Messages.Seen(
        new Messages.Region(seen.x, seen.y, seen.x + seen.width - 1, seen.y + seen.height - 1));
  }

  private Record hit(Messages.Pixel pixel) {
    var screen = new Point(whole("screen_x", pixel.screenX()), whole("screen_y", pixel.screenY()));
    Function<Job, Record> finish =
        canvases.with(
            pixel.canvasId(),
            canvas -> {
              Point within =
                  SwingUtilities.convertPoint(workbench.root(), screen, canvas.viewport());
              Point content = canvas.viewport().toContent(within);
              Point tile = canvas.under(content);
              boolean inside = canvas.viewport().contains(within) && canvas.has(tile);
              Function<Job, Messages.@Nullable TileInfo> info =
                  inside ? describing(canvas, tile) : _ -> null;
              return job ->
                  new Messages.Hit(
                      true,
                      pixel.screenX(),
                      pixel.screenY(),
                      within.x,
                      within.y,
                      content.x,
                      content.y,
                      info.apply(job),
                      inside);
            });
    return workbench.read(finish).await();
  }

  /// Held far from where sums would wrap round.
  private static int whole(String what, double pixels) {
    return (int) Math.floor(Math.clamp(finite(what, pixels), -1e7, 1e7));
  }

  private static Function<Job, Messages.@Nullable TileInfo> describing(
      TileCanvas canvas, Point tile) {
    TileSurface.Cell cell = canvas.cell(tile.x, tile.y);
    Rectangle box = canvas.pixels(tile);
    return job -> {
      int id = canvas.surface().tile(job, cell);
      return new Messages.TileInfo(
          id, id, box.x, box.y, box.width, box.height, true, cell.x(), cell.y(), cell.map());
    };
  }
}
