/// The session dialect. A session is a log in the store: its state is the log folded, a request is
/// a rule that drafts more of it, and each socket follows it at its own pace.
@NullMarked
package z3ed.server.hub;

import org.jspecify.annotations.NullMarked;
