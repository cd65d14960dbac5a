/// Sessions in a shared folder, with no server.
@NullMarked
package z3ed.local;

import org.jspecify.annotations.NullMarked;
