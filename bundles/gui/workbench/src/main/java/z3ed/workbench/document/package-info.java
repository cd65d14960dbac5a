/// The open ROM: its working copy, undo, and the work that is done on it off the event thread.
@NullMarked
package z3ed.workbench.document;

import org.jspecify.annotations.NullMarked;
