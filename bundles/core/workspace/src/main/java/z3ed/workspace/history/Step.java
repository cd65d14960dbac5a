package z3ed.workspace.history;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;

/// One entry of a ROM's history.
///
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
  public record Cause(Kind kind, String description, @Nullable String proposalId) {
    public Cause {
      description = Text.oneLine(description);
    }

    public Cause(Kind kind, String description) {
      this(kind, description, null);
    }
  }

  public record Extent(long offset, int length, String crc32) {
    long end() {
      return offset + length;
    }
  }

  public Kind kind() {
    return cause.kind();
  }

  /// `step 3 (palette set-color …)`.
  public String title() {
    return "step %d (%s)".formatted(number, cause.description());
  }
}
