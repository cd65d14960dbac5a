/// Pictures of entries. They need no display and no installed font.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.api.picture;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
