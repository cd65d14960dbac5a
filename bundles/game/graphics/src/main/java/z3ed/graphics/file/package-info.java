/// The files that drawings travel in. Nothing here knows which drawing a file is for.
@NullMarked
package z3ed.graphics.file;

import org.jspecify.annotations.NullMarked;
