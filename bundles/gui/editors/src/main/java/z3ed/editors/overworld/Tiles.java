package z3ed.editors.overworld;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import z3ed.overworld.Area;
import z3ed.overworld.Position;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.picture.MapPainter;

/// Places on the canvas, which count tiles from the top left of a world.
final class Tiles {
  /// In pixels.
  static final int SIZE = MapPainter.TILE;

  private static final int SIDE = TileMap.SIDE;

  private Tiles() {}

  static Point of(Position at) {
    return new Point(World.column(at.map()) * SIDE + at.x(), World.row(at.map()) * SIDE + at.y());
  }

  /// Nothing if it is unused, or off the edge of the world.
  static Optional<Point> of(Feature feature) {
    return feature.position().map(Tiles::of);
  }

  static Rectangle of(Area area) {
    Rectangle parent = ofMap(area.parent());
    return new Rectangle(parent.x, parent.y, area.columns() * SIDE, area.rows() * SIDE);
  }

  static Rectangle of(World world) {
    return new Rectangle(World.COLUMNS * SIDE, world.rows() * SIDE);
  }

  static Rectangle ofMap(int map) {
    return new Rectangle(World.column(map) * SIDE, World.row(map) * SIDE, SIDE, SIDE);
  }

  static Position position(World world, Point tile) {
    return Position.from(world.firstMap(), tile.x, tile.y);
  }

  /// The tile of `within` that is nearest to a point in pixels.
  static Point nearest(Point pixel, Rectangle within) {
    return new Point(
        Math.clamp(Math.floorDiv(pixel.x, SIZE), within.x, within.x + within.width - 1),
        Math.clamp(Math.floorDiv(pixel.y, SIZE), within.y, within.y + within.height - 1));
  }

  /// The rectangle with these tiles in opposite corners.
  static Rectangle between(Point one, Point other) {
    return new Rectangle(
        Math.min(one.x, other.x),
        Math.min(one.y, other.y),
        Math.abs(one.x - other.x) + 1,
        Math.abs(one.y - other.y) + 1);
  }

  static Rectangle pixels(Point tile) {
    return pixels(between(tile, tile));
  }

  static Rectangle pixels(Rectangle tiles) {
    return new Rectangle(tiles.x * SIZE, tiles.y * SIZE, tiles.width * SIZE, tiles.height * SIZE);
  }

  static Point middle(Rectangle box) {
    return new Point(box.x + box.width / 2, box.y + box.height / 2);
  }

  /// The maps that any of `pixels` lies on.
  static List<Integer> mapsUnder(World world, Rectangle pixels) {
    return world.maps().stream().filter(map -> pixels(ofMap(map)).intersects(pixels)).toList();
  }
}
