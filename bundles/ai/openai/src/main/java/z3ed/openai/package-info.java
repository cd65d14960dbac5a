/// The provider for servers that speak OpenAI's Chat Completions.
@NullMarked
package z3ed.openai;

import org.jspecify.annotations.NullMarked;
