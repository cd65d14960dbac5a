/// The window's furniture, which knows nothing of ROMs.
@NullMarked
package z3ed.workbench.window;

import org.jspecify.annotations.NullMarked;
