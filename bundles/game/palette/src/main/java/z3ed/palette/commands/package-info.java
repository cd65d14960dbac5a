/// The `palette` commands.
@NullMarked
package z3ed.palette.commands;

import org.jspecify.annotations.NullMarked;
