/// The History panel.
@NullMarked
package z3ed.workbench.history;

import org.jspecify.annotations.NullMarked;
