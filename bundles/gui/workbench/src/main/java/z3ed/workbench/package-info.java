/// The `gui` command, and the running workbench behind the interfaces of its `api`.
@NullMarked
package z3ed.workbench;

import org.jspecify.annotations.NullMarked;
