/// Comparing and merging by meaning, written once for the entries of every codec.
@NullMarked
package z3ed.workspace.merge;

import org.jspecify.annotations.NullMarked;
