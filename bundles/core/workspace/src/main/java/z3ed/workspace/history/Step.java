package z3ed.workspace.history;

import java.time.Instant;
import java.util.List;
import z3ed.api.Text;

/// One entry of a ROM's history.
///
/// @param time to the microsecond, which tells apart the like steps of two copies of a ROM
/// @param sha256 of the whole file after the step
/// @param data where its [Delta] lies in the data file
/// @param snapshot whether that leads from an empty file, rather than from the step before
public record Step(
    int number, Instant time, String sha256, Extent data, boolean snapshot, Cause cause) {
  public enum Kind {
    /// The ROM as z3ed first saw it.
    START,
    EDIT,
    /// A change that another tool made.
    EXTERNAL,
    UNDO,
    REDO,
    /// A name for the ROM as it then was.
    MARK
  }

  /// Why a step was made.
  ///
  /// @param description one line; for a mark, its name
  /// @param replays the earlier changes that it makes again or takes back
  /// @param proposalIds the proposals that it accepts or brings back
  public record Cause(
      Kind kind, String description, List<Replay> replays, List<String> proposalIds) {
    public Cause {
      description = Text.oneLine(description);
    }

    public Cause(Kind kind, String description) {
      this(kind, description, List.of(), List.of());
    }

    /// The same, in a history that has `count` other steps in front.
    Cause behind(int count) {
      List<Replay> moved =
          replays.stream().map(r -> new Replay(r.from + count, r.to + count)).toList();
      return new Cause(kind, description, moved, proposalIds);
    }
  }

  /// The changes that lead from the ROM after the step numbered `from` to that after `to`.
  public record Replay(int from, int to) {}

  public record Extent(long offset, int length, String crc32) {
    long end() {
      return offset + length;
    }
  }

  public Kind kind() {
    return cause.kind();
  }

  /// Its changes, made again.
  public Replay forwards() {
    return new Replay(number - 1, number);
  }

  /// Its changes, taken back.
  public Replay backwards() {
    return new Replay(number, number - 1);
  }

  /// `step 3 (palette set-color …)`.
  public String title() {
    return "step %d (%s)".formatted(number, cause.description());
  }
}
