/// The cartridge of A Link to the Past, and the `rom` commands.
@NullMarked
package z3ed.rom;

import org.jspecify.annotations.NullMarked;
