package z3ed.session;

import z3ed.session.api.SyncState.Cause;
import z3ed.session.api.SyncState.Pause;

/// Ends a round of sync that cannot go on without a person.
final class Paused extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient Pause pause;

  Paused(Pause pause) {
    super(pause.message());
    this.pause = pause;
  }

  Paused(Cause cause, String message) {
    this(new Pause(cause, message));
  }
}
