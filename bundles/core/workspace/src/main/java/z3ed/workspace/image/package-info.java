/// An image seen through the codecs.
@NullMarked
package z3ed.workspace.image;

import org.jspecify.annotations.NullMarked;
