/// The palette files that other tools read and write. `docs/reference/graphics.md` has their
/// layouts.
@NullMarked
package z3ed.palette.file;

import org.jspecify.annotations.NullMarked;
