/// The `message` commands, and the files that they read and write.
@NullMarked
package z3ed.message.commands;

import org.jspecify.annotations.NullMarked;
