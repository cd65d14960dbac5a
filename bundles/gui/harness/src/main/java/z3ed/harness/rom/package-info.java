/// The operations on the open ROM: reads, writes that a person reviews, and snapshots.
@NullMarked
package z3ed.harness.rom;

import org.jspecify.annotations.NullMarked;
