package z3ed.teampanel;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import z3ed.session.api.Ledger;
import z3ed.session.api.Seat;
import z3ed.session.api.SyncState;

/// All that is known of the open ROM's session at one moment.
///
/// @param ledger as it was last heard, or null if it never was
/// @param offline why the session cannot be reached, or the seat read
/// @param sync null until it is known
/// @param failure why the last round of sync came to nothing
record Situation(
    @Nullable Path rom,
    @Nullable Seat seat,
    @Nullable Ledger ledger,
    @Nullable String offline,
    @Nullable SyncState sync,
    @Nullable String failure) {
  static final Situation NONE = new Situation(null, null, null, null, null, null);

  boolean isSameSeat(Situation other) {
    return Objects.equals(rom, other.rom) && Objects.equals(seat, other.seat);
  }

  SyncState.@Nullable Pause pause() {
    return sync == null ? null : sync.pause();
  }

  /// Whether the ROM has stopped following the session.
  boolean isStuck() {
    return offline != null || failure != null || pause() != null;
  }
}
