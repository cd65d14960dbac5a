package z3ed.teampanel;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.Seat;
import z3ed.session.api.SyncState;
import z3ed.workbench.parts.Parts;

/// All that is known of the open ROM's session at one moment.
///
/// @param ledger as it was last heard, or null if it never was
/// @param offline why the session cannot be reached, or the seat read
/// @param unseated whether that is because the session no longer has this member
/// @param sync null until it is known
/// @param failure why the last round of sync came to nothing
/// @param vetted the chain as that round left it, which alone tells what became of a proposal
record Situation(
    @Nullable Path rom,
    @Nullable Seat seat,
    @Nullable Ledger ledger,
    @Nullable String offline,
    boolean unseated,
    @Nullable SyncState sync,
    @Nullable String failure,
    List<Event.Synced> vetted) {
  static final Situation NONE = unknown(null, null);

  static Situation unknown(@Nullable Path rom, @Nullable Seat seat) {
    return new Situation(rom, seat, null, null, false, null, null, List.of());
  }

  Situation cutOff(UserError why) {
    boolean gone = why.details().containsKey(Line.UNSEATED);
    String text = Parts.explain(Wording.inPanel(why));
    return new Situation(rom, seat, ledger, text, gone, null, null, vetted);
  }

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
