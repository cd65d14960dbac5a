package z3ed.session.api;

/// What the host settles at the start.
///
/// @param baseHash the SHA-256 of the ROM that the chain starts from, without a copier header, or
///   empty if the host named none
public record Charter(String name, String baseHash, Decision decision) {}
