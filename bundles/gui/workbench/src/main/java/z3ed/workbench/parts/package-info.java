/// Ready-made pieces of a panel.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.workbench.parts;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
