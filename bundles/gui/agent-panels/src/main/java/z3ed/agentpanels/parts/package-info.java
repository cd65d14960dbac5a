/// What both panels are made of.
@NullMarked
package z3ed.agentpanels.parts;

import org.jspecify.annotations.NullMarked;
