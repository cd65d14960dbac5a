/// How sprites' values are stored, and which colours they use.
@NullMarked
package z3ed.sprite.codec;

import org.jspecify.annotations.NullMarked;
