/// The workspace: the one path from an edit to a file.
@NullMarked
package z3ed.workspace;

import org.jspecify.annotations.NullMarked;
