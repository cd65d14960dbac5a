/// The dispatcher: from words to a command, and from its result to text, JSON or YAML.
@NullMarked
package z3ed.cli;

import org.jspecify.annotations.NullMarked;
