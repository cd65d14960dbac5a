/// What a shared session is, whichever mode carries it.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.session.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
