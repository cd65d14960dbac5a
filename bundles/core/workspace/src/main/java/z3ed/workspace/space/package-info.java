/// The allocator: where data goes when it no longer fits.
@NullMarked
package z3ed.workspace.space;

import org.jspecify.annotations.NullMarked;
