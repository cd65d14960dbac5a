/// One model of a shared session, ROM sync, and the net and proposal commands.
@NullMarked
package z3ed.session;

import org.jspecify.annotations.NullMarked;
