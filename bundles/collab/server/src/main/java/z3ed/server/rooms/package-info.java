/// The room dialect, which yaze's browser build speaks: byte changes and cursors.
@NullMarked
package z3ed.server.rooms;

import org.jspecify.annotations.NullMarked;
