/// The files of conversations, and the commands that manage them.
@NullMarked
package z3ed.chat.store;

import org.jspecify.annotations.NullMarked;
