/// The `overworld` commands.
@NullMarked
package z3ed.overworld.commands;

import org.jspecify.annotations.NullMarked;
