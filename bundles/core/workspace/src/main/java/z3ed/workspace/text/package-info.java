/// Entries as text, and the commands that list, export and import any of them.
@NullMarked
package z3ed.workspace.text;

import org.jspecify.annotations.NullMarked;
