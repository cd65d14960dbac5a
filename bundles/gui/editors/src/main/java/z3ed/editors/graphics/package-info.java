/// The Graphics Editor.
@NullMarked
package z3ed.editors.graphics;

import org.jspecify.annotations.NullMarked;
