/// Installing plugins, and keeping each process's bundles in line with the list of them.
@NullMarked
package z3ed.plugins;

import org.jspecify.annotations.NullMarked;
