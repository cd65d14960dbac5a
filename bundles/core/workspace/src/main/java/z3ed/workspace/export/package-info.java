/// A ROM as a folder of text, and back.
@NullMarked
package z3ed.workspace.export;

import org.jspecify.annotations.NullMarked;
