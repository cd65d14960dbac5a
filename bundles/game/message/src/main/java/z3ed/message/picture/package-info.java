/// Draws the text box.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.message.picture;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
