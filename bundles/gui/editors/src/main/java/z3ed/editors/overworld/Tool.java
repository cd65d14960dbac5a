package z3ed.editors.overworld;

import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import org.jspecify.annotations.Nullable;
import z3ed.editors.parts.Markers;
import z3ed.overworld.feature.Kind;

/// A way to work on the canvas. Its places are in tiles.
interface Tool {
  /// How to use it, in a line.
  String hint();

  default void pressed(Point tile, MouseEvent event) {}

  default void dragged(Point tile) {}

  default void released(Point tile, MouseEvent event) {}

  /// Drops a drag that is under way, or else what is selected. False if there is neither.
  default boolean cancel() {
    return false;
  }

  /// An arrow key. False leaves it to scroll.
  default boolean nudge(int right, int down) {
    return false;
  }

  default void insert() {}

  default void delete() {}

  /// The scene has changed.
  default void follow() {}

  /// Whether it marks these itself.
  default boolean marks(Kind kind) {
    return false;
  }

  /// Draws on the maps, under their borders and marks.
  default void paintTiles(Graphics2D g, Rectangle visible, @Nullable Point hover) {}

  /// Draws over all else.
  default void paint(Markers markers, Rectangle visible, @Nullable Point hover) {}

  /// Fills the Properties window.
  void describe(Inspector inspector);
}
