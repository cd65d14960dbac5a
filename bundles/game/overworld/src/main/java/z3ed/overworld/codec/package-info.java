/// How maps and tiles are stored. `docs/reference/rom-format.md` has the tables.
@NullMarked
package z3ed.overworld.codec;

import org.jspecify.annotations.NullMarked;
