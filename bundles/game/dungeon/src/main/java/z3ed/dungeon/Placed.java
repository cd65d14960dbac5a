package z3ed.dungeon;

/// Something that stands in a room, in 8-pixel tiles from its top left.
public sealed interface Placed permits RoomObject, Pot, Torch, Block {
  int x();

  int y();

  /// Whether it is on the lower layer.
  boolean lower();

  /// The list of objects that it is in, or else the one that is drawn on its layer.
  default int layer() {
    return lower() ? 2 : 1;
  }

  default boolean isAt(Placed other) {
    return x() == other.x() && y() == other.y() && lower() == other.lower();
  }
}
