package z3ed.api.workspace;

import org.jspecify.annotations.Nullable;

/// One place that both sides of a merge changed differently. The parts are those of a [Change].
public record Conflict(
    String entry,
    String at,
    @Nullable Object base,
    @Nullable Object ours,
    @Nullable Object theirs,
    String summary) {}
