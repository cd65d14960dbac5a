/// The `sprite` commands.
@NullMarked
package z3ed.sprite.commands;

import org.jspecify.annotations.NullMarked;
