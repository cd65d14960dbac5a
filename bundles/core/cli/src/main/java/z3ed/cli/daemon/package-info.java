/// The daemon: one process with the framework up, which the launcher reaches in a few milliseconds.
/// It is only a faster way to the same dispatcher. `docs/reference/daemon.md` has the protocol.
@NullMarked
package z3ed.cli.daemon;

import org.jspecify.annotations.NullMarked;
