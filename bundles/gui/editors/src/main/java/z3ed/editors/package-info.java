/// The workbench's editors. They hold no rule of the game: each edit is a command or a transaction.
@NullMarked
package z3ed.editors;

import org.jspecify.annotations.NullMarked;
