/// The overworld's maps, tiles and areas, and what stands on them.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.overworld;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
