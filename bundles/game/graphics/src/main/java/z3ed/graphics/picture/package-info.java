/// Sheets and Link's sprite as pictures, and the colours that they are shown in.
@NullMarked
package z3ed.graphics.picture;

import org.jspecify.annotations.NullMarked;
