/// The provider for Claude.
@NullMarked
package z3ed.claude;

import org.jspecify.annotations.NullMarked;
