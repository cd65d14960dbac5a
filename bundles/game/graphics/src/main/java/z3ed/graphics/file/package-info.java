/// The files that drawings travel in. Nothing here knows which drawing a file is for.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.graphics.file;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
