/// The one path that every write takes: edit, encode, verify, policies, history, atomic replace.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.api.workspace;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
