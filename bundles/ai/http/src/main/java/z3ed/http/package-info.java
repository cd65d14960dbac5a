/// What the providers share: requests, streams and retries.
@NullMarked
package z3ed.http;

import org.jspecify.annotations.NullMarked;
