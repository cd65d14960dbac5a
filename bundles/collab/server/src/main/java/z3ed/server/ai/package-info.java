/// Answers to members' AI queries.
@NullMarked
package z3ed.server.ai;

import org.jspecify.annotations.NullMarked;
