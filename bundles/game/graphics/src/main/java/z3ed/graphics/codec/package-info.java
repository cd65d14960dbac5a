/// How sheets are stored.
@NullMarked
package z3ed.graphics.codec;

import org.jspecify.annotations.NullMarked;
