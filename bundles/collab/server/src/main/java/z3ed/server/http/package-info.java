/// The HTTP routes: health, metrics and the admin API.
@NullMarked
package z3ed.server.http;

import org.jspecify.annotations.NullMarked;
