/// Everything that stands on the overworld, seen alike so that it can be listed, picked and marked.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.overworld.feature;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
