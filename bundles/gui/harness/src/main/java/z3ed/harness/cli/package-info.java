/// The `agent test` commands.
@NullMarked
package z3ed.harness.cli;

import org.jspecify.annotations.NullMarked;
