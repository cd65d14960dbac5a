/// Measures a model on tasks with known outcomes.
@NullMarked
package z3ed.eval;

import org.jspecify.annotations.NullMarked;
