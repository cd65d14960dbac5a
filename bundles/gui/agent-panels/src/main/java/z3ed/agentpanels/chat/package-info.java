/// The panel Agent Chat.
@NullMarked
package z3ed.agentpanels.chat;

import org.jspecify.annotations.NullMarked;
