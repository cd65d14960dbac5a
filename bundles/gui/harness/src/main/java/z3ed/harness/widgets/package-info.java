/// Finds the workbench's widgets by the names that clients give, and reads them.
@NullMarked
package z3ed.harness.widgets;

import org.jspecify.annotations.NullMarked;
