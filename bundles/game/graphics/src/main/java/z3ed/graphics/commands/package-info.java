/// The `graphics` commands.
@NullMarked
package z3ed.graphics.commands;

import org.jspecify.annotations.NullMarked;
