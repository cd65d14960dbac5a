/// Reads and writes rooms and entrances.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.dungeon.codec;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
