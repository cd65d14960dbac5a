/// The `patch` commands.
@NullMarked
package z3ed.patch.commands;

import org.jspecify.annotations.NullMarked;
