package z3ed.session.api;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.workspace.Change;

/// How a member's ROM stands to the chain.
///
/// @param romHash the file's, without a copier header
/// @param behind how many links it has yet to take
/// @param unsent whether it has edits that the chain lacks
/// @param due how many accepted proposals nobody has applied yet
public record SyncState(
    String romHash, String head, int behind, boolean unsent, int due, @Nullable Pause pause) {
  /// Why sync waits for a person. Its `message` is a fact, and each front end adds the way on.
  ///
  /// @param changes for [Cause#CODE], the raw changes, and for [Cause#STALE], what would be sent
  /// @param token for [Cause#CODE], what [Team.Leave#code] must be to take exactly those
  /// @param steps for [Cause#STALE], those of the history to reapply, in turn
  public record Pause(
      Cause cause, String message, List<Change> changes, String token, List<Integer> steps) {
    public Pause(Cause cause, String message) {
      this(cause, message, List.of(), "", List.of());
    }
  }

  public enum Cause {
    /// Raw changes wait for consent.
    CODE,
    /// The member's policies refuse what would come in.
    POLICY,
    /// A save from an editor that held an older ROM has taken back what the team sent.
    STALE,
    /// A link cannot be applied, or the file is no longer an edit of the session's ROM.
    BROKEN;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /// Whether a round of sync has nothing to do.
  public boolean inStep() {
    return behind == 0 && !unsent && due == 0 && pause == null;
  }

  /// `in step`, `2 links behind, with edits to send`, `paused: ...`.
  public String summary() {
    if (pause != null) {
      return "paused: " + Text.oneLine(pause.message());
    }
    var parts = new StringJoiner(", ").setEmptyValue("in step");
    if (behind > 0) {
      parts.add(Numbers.count(behind, "link") + " behind");
    }
    if (unsent) {
      parts.add("edits to send");
    }
    if (due > 0) {
      parts.add(Numbers.count(due, "accepted proposal") + " to apply");
    }
    return parts.toString();
  }
}
