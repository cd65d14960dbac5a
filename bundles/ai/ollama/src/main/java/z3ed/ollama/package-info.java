/// The provider for Ollama.
@NullMarked
package z3ed.ollama;

import org.jspecify.annotations.NullMarked;
