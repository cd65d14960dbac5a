package z3ed.api.rom;

import org.jspecify.annotations.Nullable;

/// Which side of a merge wins a clash.
@FunctionalInterface
public interface Preference {
  /// Null if a clash in the entry with this path is not to be settled.
  Transaction.@Nullable Side sideFor(String entry);
}
