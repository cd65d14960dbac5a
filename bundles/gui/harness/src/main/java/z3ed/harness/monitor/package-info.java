/// The Harness Monitor: a panel that shows the harness's steps, and plays scripts.
@NullMarked
package z3ed.harness.monitor;

import org.jspecify.annotations.NullMarked;
