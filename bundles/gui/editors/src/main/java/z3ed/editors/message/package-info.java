/// The Message Editor.
@NullMarked
package z3ed.editors.message;

import org.jspecify.annotations.NullMarked;
