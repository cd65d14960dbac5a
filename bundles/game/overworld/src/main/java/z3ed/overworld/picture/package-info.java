/// Maps as the game would draw them, before it adds sprites, events and a second layer.
@NullMarked
package z3ed.overworld.picture;

import org.jspecify.annotations.NullMarked;
