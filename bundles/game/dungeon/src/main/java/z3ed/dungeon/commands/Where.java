package z3ed.dungeon.commands;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.picture.Box;
import z3ed.api.rom.Transaction;

/// The options that say where a new object, pot, torch or block goes.
final class Where {
  @Option(
      names = "--x",
      paramLabel = "X",
      description = "8-pixel tiles from the room's left, 0 to 63. Default: a free spot.")
  @Nullable Integer x;

  @Option(names = "--y", paramLabel = "Y", description = "Tiles from its top.")
  @Nullable Integer y;

  @Option(names = "--layer", paramLabel = "LAYER", description = Layer.CHOICES + " Default: upper.")
  String layer = "upper";

  Layer layer() {
    return Layer.parse(layer);
  }

  /// For something of two tiles by two.
  Box spot(Transaction tx, int room) {
    return spot(tx, room, FreeSpot.SMALL);
  }

  /// The position for something that covers `shape` from there.
  Box spot(Transaction tx, int room, Box shape) {
    if (isGiven(x, y)) {
      return new Box(requireNonNull(x), requireNonNull(y), shape.width(), shape.height());
    }
    Box spot = FreeSpot.in(tx, room, shape);
    tell(tx, spot.x(), spot.y());
    return spot;
  }

  static void tell(Transaction tx, int x, int y) {
    tx.note("No position was given, so it is at the free spot (%d, %d).".formatted(x, y));
  }

  static boolean isGiven(@Nullable Integer x, @Nullable Integer y) {
    if ((x == null) != (y == null)) {
      throw UserError.usage("give both --x and --y, or neither for a free spot");
    }
    return x != null;
  }
}
