/// Every state that a ROM has been in, and the way back to it. `docs/reference/stored-data.md` has
/// the format.
@NullMarked
package z3ed.workspace.history;

import org.jspecify.annotations.NullMarked;
