/// The agent: it asks a provider for commands, runs them in a sandbox, and makes the result a
/// proposal.
@NullMarked
package z3ed.agent;

import org.jspecify.annotations.NullMarked;
