/// Codecs turn a ROM's bytes into named entries, and back. Diff, merge, proposals and policies are
/// written once over entries.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.api.rom;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
