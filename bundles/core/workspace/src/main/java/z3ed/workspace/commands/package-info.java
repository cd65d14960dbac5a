/// The `history` commands.
@NullMarked
package z3ed.workspace.commands;

import org.jspecify.annotations.NullMarked;
