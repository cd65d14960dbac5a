/// The panel Agent Proposals.
@NullMarked
package z3ed.agentpanels.proposals;

import org.jspecify.annotations.NullMarked;
