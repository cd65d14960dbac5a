package z3ed.api.workspace;

import org.jspecify.annotations.Nullable;
import z3ed.api.Range;

/// A run of bytes that differ, and what they are.
///
/// @param kind the name of the codec whose bytes they are, if they are a codec's
public record ChangedBytes(Range range, Holds holds, @Nullable String kind) {
  public enum Holds {
    /// Data of a codec some of whose entries changed. It includes neighbours that made room.
    DATA,
    /// Data of a codec whose entries are all as they were, or a place that data has left.
    MOVED,
    /// What no codec understands.
    RAW,
    /// The checksum, the size byte and the tags of our own blocks.
    BOOKKEEPING
  }
}
