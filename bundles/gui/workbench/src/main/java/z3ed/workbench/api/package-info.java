/// The workbench, for the bundles that add a panel to it or operate it.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.workbench.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
