/// What the providers share: requests, streams and retries.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.http;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
