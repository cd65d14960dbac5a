/// Colours, palettes and the game's 18 groups of them.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.palette;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
