/// Proposals: edits that wait for review. They are stored where and how yaze stores its own, so
/// each tool lists the other's. `docs/reference/stored-data.md` has the format.
@NullMarked
package z3ed.proposals;

import org.jspecify.annotations.NullMarked;
