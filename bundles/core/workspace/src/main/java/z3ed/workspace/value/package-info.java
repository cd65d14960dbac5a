/// The values of entries, known only by their shape: records, lists, grids and words.
@NullMarked
package z3ed.workspace.value;

import org.jspecify.annotations.NullMarked;
