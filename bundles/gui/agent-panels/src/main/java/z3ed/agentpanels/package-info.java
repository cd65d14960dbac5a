/// The workbench's panels for working with an agent.
@NullMarked
package z3ed.agentpanels;

import org.jspecify.annotations.NullMarked;
