/// Checks text as people type it, before it becomes a message.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.message.proof;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
