/// What tests of bundles share. It is not part of the distribution.
@NullMarked
package z3ed.testkit;

import org.jspecify.annotations.NullMarked;
