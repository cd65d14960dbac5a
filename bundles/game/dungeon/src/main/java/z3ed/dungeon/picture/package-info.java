/// Pictures of rooms.
@NullMarked
package z3ed.dungeon.picture;

import org.jspecify.annotations.NullMarked;
