/// For the tests of bundles and plugins: a ROM in memory, a way to run commands on it, and the laws
/// of codecs.
@NullMarked
package z3ed.testkit;

import org.jspecify.annotations.NullMarked;
