/// Widgets and drawing that more than one editor uses.
@NullMarked
package z3ed.editors.parts;

import org.jspecify.annotations.NullMarked;
