/// The Dungeon Editor.
@NullMarked
package z3ed.editors.dungeon;

import org.jspecify.annotations.NullMarked;
