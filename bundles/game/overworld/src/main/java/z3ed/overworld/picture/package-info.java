/// Maps as the game would draw them, before it adds sprites, events and a second layer.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.overworld.picture;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
