/// `z3ed play`.
@NullMarked
package z3ed.rom.play;

import org.jspecify.annotations.NullMarked;
