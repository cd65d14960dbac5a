/// The `dungeon` commands, but for those that draw.
@NullMarked
package z3ed.dungeon.commands;

import org.jspecify.annotations.NullMarked;
