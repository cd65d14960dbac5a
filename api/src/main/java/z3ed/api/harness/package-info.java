/// Remote control of a user interface, for tests and agents.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.api.harness;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
