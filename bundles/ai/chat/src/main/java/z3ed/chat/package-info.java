/// Conversations with the agent, in a terminal.
@NullMarked
package z3ed.chat;

import org.jspecify.annotations.NullMarked;
