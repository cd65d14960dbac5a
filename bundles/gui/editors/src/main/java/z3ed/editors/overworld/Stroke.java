package z3ed.editors.overworld;

import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import z3ed.api.rom.Grid;
import z3ed.editors.parts.Cells;
import z3ed.overworld.Position;
import z3ed.overworld.World;
import z3ed.overworld.picture.Tileset;

/// The places where a brush is put down. It is drawn over the maps until their pictures have it.
final class Stroke {
  private final World world;
  private final Grid brush;
  private final Point origin;
  private final Set<Point> stamps = new LinkedHashSet<>();
  private final Map<Tileset, BufferedImage> images;
  private Point last = new Point();

  /// The brush's top left is at `origin`. `images` keeps its pictures.
  Stroke(World world, Grid brush, Point origin, Map<Tileset, BufferedImage> images) {
    this.world = world;
    this.brush = brush;
    this.origin = origin;
    this.images = images;
    stamps.add(origin);
  }

  /// Goes on in a straight line, as a quick hand skips tiles. Blocks are laid edge to edge, so that
  /// none cuts into the last.
  void lineTo(Point tile) {
    var to =
        new Point(
            Math.floorDiv(tile.x - origin.x, brush.width()),
            Math.floorDiv(tile.y - origin.y, brush.height()));
    Cells.line(last, to)
        .map(block ->
            new Point(origin.x + brush.width() * block.x, origin.y + brush.height() * block.y))
        .forEach(stamps::add);
    last = to;
  }

  /// What falls outside the world is left out.
  Map<Position, Integer> tiles() {
    var tiles = new LinkedHashMap<Position, Integer>();
    for (Point stamp : stamps) {
      for (int y = 0; y < brush.height(); y++) {
        for (int x = 0; x < brush.width(); x++) {
          int tile = brush.get(x, y);
          Position.find(world.firstMap(), stamp.x + x, stamp.y + y)
              .ifPresent(at -> tiles.put(at, tile));
        }
      }
    }
    return tiles;
  }

  Rectangle pixels(Point stamp) {
    return Tiles.pixels(new Rectangle(stamp.x, stamp.y, brush.width(), brush.height()));
  }

  /// On each map it has that map's graphics.
  void paint(Graphics2D content, Rectangle visible, Atlas atlas) {
    for (int map : Tiles.mapsUnder(world, visible)) {
      Rectangle part = Tiles.pixels(Tiles.ofMap(map)).intersection(visible);
      atlas
          .of(map)
          .map(MapPicture::look)
          .ifPresent(look -> {
            var g = (Graphics2D) content.create();
            g.clip(part);
            stamps.stream()
                .map(this::pixels)
                .filter(part::intersects)
                .forEach(place ->
                    g.drawImage(
                        images.computeIfAbsent(look.tileset(), _ -> look.draw(brush)),
                        place.x,
                        place.y,
                        null));
            g.dispose();
          });
    }
  }
}
