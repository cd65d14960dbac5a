/// What every bundle shares: errors, bytes, and numbers and names as people write them.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
