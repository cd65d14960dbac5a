/// What a sprite of each kind starts with.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.sprite;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
