/// Which word of the tile data each object and door puts where. In the game this is program code.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.dungeon.shape;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
