/// Names for the things in the game: defaults that describe the clean US game, and a project's own.
@NullMarked
package z3ed.labels;

import org.jspecify.annotations.NullMarked;
