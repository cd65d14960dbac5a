package z3ed.api.workspace;

import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;

/// One place that both sides of a merge changed differently. The parts are those of a [Change].
public record Conflict(
    String entry,
    String at,
    @Nullable Object base,
    @Nullable Object ours,
    @Nullable Object theirs,
    String summary) {
  /// Those that a merge was refused for, if that is what `error` tells.
  public static List<Conflict> in(UserError error) {
    return error.details().get("conflicts") instanceof List<?> all
        ? all.stream().map(Conflict.class::cast).toList()
        : List.of();
  }
}
