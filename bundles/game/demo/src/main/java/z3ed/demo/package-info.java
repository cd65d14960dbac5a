/// An original ROM to try z3ed on, and a tour of the main job. The ROM has the game's data layout
/// and no program, so it cannot be played. All of its art is drawn by the code here.
@NullMarked
package z3ed.demo;

import org.jspecify.annotations.NullMarked;
