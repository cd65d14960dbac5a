package z3ed.demo;

import java.util.List;

/// How a thing in a room looks, whatever its size.
interface Skin {
  /// A palette row times 8, plus a colour of it. The 64 pixels of a tile keep to one row.
  int pixel(int x, int y, int width, int height);

  /// The drawing, repeated, with the floor behind it.
  static Skin of(Canvas canvas) {
    return (x, y, _, _) -> {
      int color = canvas.get(x % canvas.width, y % canvas.height);
      return 8 * canvas.paletteRow + (color == 0 ? Masonry.GROUND : color);
    };
  }

  default Skin upsideDown() {
    return (x, y, width, height) -> pixel(x, height - 1 - y, width, height);
  }

  /// With north at the west.
  default Skin turned() {
    return (down, along, thickness, length) -> pixel(along, down, length, thickness);
  }

  default Skin mirrored() {
    return (x, y, width, height) -> pixel(width - 1 - x, y, width, height);
  }

  /// What was drawn for the north wall, on each of north, south, west and east.
  default List<Skin> sides() {
    return List.of(this, upsideDown(), turned(), turned().mirrored());
  }

  /// What was drawn for the north-west, in each of north-west, south-west, north-east and
  /// south-east.
  default List<Skin> corners() {
    return List.of(this, upsideDown(), mirrored(), mirrored().upsideDown());
  }
}
