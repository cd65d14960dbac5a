/// Reads and writes rooms and entrances.
@NullMarked
package z3ed.dungeon.codec;

import org.jspecify.annotations.NullMarked;
