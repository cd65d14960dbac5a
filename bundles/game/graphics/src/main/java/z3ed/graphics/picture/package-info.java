/// Sheets and Link's sprite as pictures, and the colours that they are shown in.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.graphics.picture;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
