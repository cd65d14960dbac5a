/// A plan's steps, one at a time in the editors.
@NullMarked
package z3ed.agentpanels.replay;

import org.jspecify.annotations.NullMarked;
