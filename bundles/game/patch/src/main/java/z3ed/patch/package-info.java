/// The patch formats BPS, IPS and UPS, over any bytes. Copier headers are for the caller to mind.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.patch;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
