/// The collaboration server.
@NullMarked
package z3ed.server;

import org.jspecify.annotations.NullMarked;
