/// The Palette Editor.
@NullMarked
package z3ed.editors.palette;

import org.jspecify.annotations.NullMarked;
