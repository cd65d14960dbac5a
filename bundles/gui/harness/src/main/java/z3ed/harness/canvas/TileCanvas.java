package z3ed.harness.canvas;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import z3ed.api.UserError;
import z3ed.workbench.api.TileSurface;
import z3ed.workbench.api.Viewport;
import z3ed.workbench.api.Widgets;

/// A canvas of tiles, in tiles. It is for the event thread.
record TileCanvas(Viewport viewport, TileSurface surface) {
  /// Those on screen.
  static Stream<TileCanvas> within(JComponent root) {
    return Widgets.within(root)
        .filter(widget ->
            widget.isShowing() && widget instanceof Viewport && widget instanceof TileSurface)
        .map(widget -> new TileCanvas((Viewport) widget, (TileSurface) widget));
  }

  /// By its own name, or else by its window's.
  static Optional<TileCanvas> find(JComponent root, String id) {
    return Stream.concat(
            within(root)
                .filter(canvas -> canvas.name().equalsIgnoreCase(id.replaceFirst("^canvas:", ""))),
            Widgets.window(root, id).stream().flatMap(TileCanvas::within))
        .findFirst();
  }

  String name() {
    return Widgets.nameOf(viewport).orElse("").replaceFirst("^canvas:", "");
  }

  Dimension size() {
    Dimension pixels = viewport.contentSize();
    return new Dimension(pixels.width / surface.tileSize(), pixels.height / surface.tileSize());
  }

  boolean has(Point tile) {
    return new Rectangle(size()).contains(tile);
  }

  /// Throws [UserError] unless it has that tile.
  Point tile(int x, int y) {
    if (!has(new Point(x, y))) {
      throw new UserError(
          "(%d, %d) is outside the canvas, which is %d by %d tiles"
              .formatted(x, y, size().width, size().height));
    }
    return new Point(x, y);
  }

  TileSurface.Cell cell(int x, int y) {
    Point tile = tile(x, y);
    return surface.cellAt(tile.x, tile.y);
  }

  /// The tile that a pixel of the content lies in.
  Point under(Point pixel) {
    return new Point(
        Math.floorDiv(pixel.x, surface.tileSize()), Math.floorDiv(pixel.y, surface.tileSize()));
  }

  Rectangle pixels(Point tile) {
    int side = surface.tileSize();
    return new Rectangle(tile.x * side, tile.y * side, side, side);
  }

  /// The tiles of which any part is in view.
  Rectangle visible() {
    Rectangle seen = viewport.visible();
    return between(
        under(seen.getLocation()),
        under(new Point(seen.x + seen.width - 1, seen.y + seen.height - 1)));
  }

  /// With both corners.
  static Rectangle between(Point one, Point other) {
    return new Rectangle(one.x, one.y, 1, 1).union(new Rectangle(other.x, other.y, 1, 1));
  }

  void scrollTo(Point tile, boolean center) {
    Rectangle pixels = pixels(tile);
    if (center) {
      viewport.centerOn(new Point((int) pixels.getCenterX(), (int) pixels.getCenterY()));
    } else {
      viewport.setCorner(pixels.getLocation());
    }
  }
}
