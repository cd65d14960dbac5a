/// What both dialects and the HTTP routes are made of.
@NullMarked
package z3ed.server.core;

import org.jspecify.annotations.NullMarked;
