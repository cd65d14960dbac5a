/// The text banks, the dictionary and the font in the ROM.
@NullMarked
package z3ed.message.codec;

import org.jspecify.annotations.NullMarked;
