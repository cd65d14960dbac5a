/// Git's diff and merge drivers.
@NullMarked
package z3ed.git;

import org.jspecify.annotations.NullMarked;
