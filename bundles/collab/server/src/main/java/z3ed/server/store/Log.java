package z3ed.server.store;

import java.time.Instant;

/// A session in the store, as it was when it was read.
///
/// @param id never used again, though a code may be
/// @param charter whatever text it was made with
/// @param last the `seq` of its last entry, or 0
/// @param touched when it was last appended to or [touched][Store#touch]
public record Log(long id, String code, String charter, long last, Instant touched) {}
