/// Starts the framework and hands it the process's arguments, environment and streams. It knows no
/// command.
@NullMarked
package z3ed.launcher;

import org.jspecify.annotations.NullMarked;
