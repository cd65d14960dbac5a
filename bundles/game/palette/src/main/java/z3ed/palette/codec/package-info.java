/// How palettes are stored and drawn.
@NullMarked
package z3ed.palette.codec;

import org.jspecify.annotations.NullMarked;
