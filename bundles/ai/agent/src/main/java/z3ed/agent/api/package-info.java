/// The agent, for the bundles that talk to it or add to it.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.agent.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
