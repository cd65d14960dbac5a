/// Patches.
@NullMarked
package z3ed.patch;

import org.jspecify.annotations.NullMarked;
