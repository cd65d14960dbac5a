/// Draws the text box.
@NullMarked
package z3ed.message.picture;

import org.jspecify.annotations.NullMarked;
