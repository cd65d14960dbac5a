/// What the agent has learned, and its to-do list.
@NullMarked
package z3ed.memory;

import org.jspecify.annotations.NullMarked;
