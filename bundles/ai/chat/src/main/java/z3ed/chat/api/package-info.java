/// Saved conversations, which every chat shares.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.chat.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
