/// The Overworld Editor and the Tile16 Editor.
@NullMarked
package z3ed.editors.overworld;

import org.jspecify.annotations.NullMarked;
