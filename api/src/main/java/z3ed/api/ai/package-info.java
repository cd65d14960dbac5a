/// What turns a person's words into commands.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.api.ai;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
