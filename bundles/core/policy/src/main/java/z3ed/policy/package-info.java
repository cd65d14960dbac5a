/// Policies as YAML files.
@NullMarked
package z3ed.policy;

import org.jspecify.annotations.NullMarked;
