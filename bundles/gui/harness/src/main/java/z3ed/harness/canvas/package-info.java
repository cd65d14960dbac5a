/// The operations on a canvas, by tile.
@NullMarked
package z3ed.harness.canvas;

import org.jspecify.annotations.NullMarked;
