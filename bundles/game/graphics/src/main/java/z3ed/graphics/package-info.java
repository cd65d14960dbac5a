/// The game's compression, its graphics sheets, and the sets that say which sheets load together.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.graphics;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
