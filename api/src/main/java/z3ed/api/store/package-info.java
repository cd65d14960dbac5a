/// The parts that stores are built from, so that a crash or a second process loses nothing.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.api.store;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
