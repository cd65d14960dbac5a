/// The shared session, in the workbench.
@NullMarked
package z3ed.teampanel;

import org.jspecify.annotations.NullMarked;
