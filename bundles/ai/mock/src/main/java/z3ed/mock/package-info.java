/// The offline provider: a planner for the sentences that bundles supply in their phrasebooks. It
/// knows no command of its own. `docs/reference/planner.md` has the grammar.
@NullMarked
package z3ed.mock;

import org.jspecify.annotations.NullMarked;
