/// The provider for Gemini.
@NullMarked
package z3ed.gemini;

import org.jspecify.annotations.NullMarked;
