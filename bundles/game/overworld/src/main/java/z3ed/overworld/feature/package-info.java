/// Everything that stands on the overworld, seen alike so that it can be listed, picked and marked.
@NullMarked
package z3ed.overworld.feature;

import org.jspecify.annotations.NullMarked;
