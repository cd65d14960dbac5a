/// How sprites' values are stored, and which colours they use.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.sprite.codec;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
