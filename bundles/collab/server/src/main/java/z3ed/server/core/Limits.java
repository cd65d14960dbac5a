package z3ed.server.core;

import java.time.Duration;

/// How much a client may ask of the server.
///
/// @param frames by address
/// @param framesOfMembers by address too, for z3ed's members. A team may share an address, and each
///   of their commands is a connection that resumes a seat before it acts
/// @param framesOfOne by connection
/// @param joins hosting and joining, in either dialect, by address
/// @param proxies how many proxies in front are trusted to add to `X-Forwarded-For`
public record Limits(
    Limiter frames,
    Limiter framesOfMembers,
    Limiter framesOfOne,
    Limiter joins,
    int proxies,
    int connections,
    int connectionsOfOneAddress,
    int sessions,
    int members,
    int events,
    long sessionBytes,
    Duration expiry,
    Duration ping) {
  public static final int DIFF = 5 << 20;
  public static final int SNAPSHOT = 10 << 20;

  /// Has room for a snapshot that is somewhat too large, which then gets its own error.
  public static final int FRAME = 12 << 20;

  public static Limits of(Settings settings) {
    int frames = settings.number("RATE_LIMIT_MAX_MESSAGES", 100);
    int connections = settings.number("MAX_CONNECTIONS", 10_000);
    return new Limits(
        Limiter.perMinute(frames),
        Limiter.perMinute(settings.number("RATE_LIMIT_MAX_OF_MEMBERS", Math.max(frames, 1000))),
        Limiter.perMinute(settings.number("RATE_LIMIT_MAX_PER_CONNECTION", frames)),
        Limiter.perMinute(settings.number("JOIN_LIMIT_MAX_ATTEMPTS", 10)),
        settings.number("TRUST_PROXY", 0, 0, 16),
        connections,
        settings.number("MAX_CONNECTIONS_PER_ADDRESS", Math.max(1, connections / 4)),
        settings.number("MAX_SESSIONS", 10_000),
        settings.number("MAX_SESSION_MEMBERS", 256),
        settings.number("MAX_SESSION_EVENTS", 1_000_000),
        (long) settings.number("MAX_SESSION_MB", 512) << 20,
        Duration.ofSeconds(settings.number("SESSION_EXPIRY_SECONDS", 30 * 24 * 3600)),
        Duration.ofMillis(settings.number("PING_INTERVAL_MS", 30_000)));
  }
}
