/// Steps for the harness: the files that hold them, and running them on any driver.
@NullMarked
package z3ed.harness.script;

import org.jspecify.annotations.NullMarked;
