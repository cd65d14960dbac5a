package z3ed.server.store;

import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;

/// One entry of a log. The store gives no meaning to its parts.
///
/// @param seq counts from 1, with no gaps
/// @param body what members are sent
/// @param note what only servers see, such as a token's hash, or empty
/// @param clientId the request that it came of, by which [Store#entriesOf] finds it
public record Entry(long seq, Bytes body, String note, @Nullable String clientId) {}
