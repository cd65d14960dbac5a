/// `z3ed doctor`, and the checkups of what every command needs.
@NullMarked
package z3ed.cli.doctor;

import org.jspecify.annotations.NullMarked;
