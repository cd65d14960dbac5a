/// The table of operations, which the other packages fill and a transport serves.
@NullMarked
package z3ed.harness.operations;

import org.jspecify.annotations.NullMarked;
