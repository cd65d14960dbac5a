package z3ed.workbench.api;

import java.awt.Rectangle;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;

/// What a [Viewport] of tiles also is, so that the harness can work on it by tile. Positions count
/// tiles from its top left, and lie within it. All but the two that take a [Job] are for the event
/// thread.
@ConsumerType
public interface TileSurface {
  /// In the content's pixels.
  int tileSize();

  Optional<Rectangle> selection();

  void select(@Nullable Rectangle tiles);

  /// Where in the ROM a position lies, as the surface is now.
  Cell cellAt(int x, int y);

  int tile(Job job, Cell cell);

  /// Within an edit, puts each tile. Throws [UserError] for one that does not exist.
  void put(Job job, Map<Cell, Integer> tiles);

  /// A tile's place within a map.
  record Cell(int map, int x, int y) {}
}
