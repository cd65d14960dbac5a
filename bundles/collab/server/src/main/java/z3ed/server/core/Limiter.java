package z3ed.server.core;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/// Lets each key, such as an address, do a thing so many times in a fixed window. Any thread may
/// use it.
public final class Limiter {
  private record Window(long start, int count) {}

  private final int most;
  private final long span;
  private final Map<Object, Window> windows = new ConcurrentHashMap<>();
  private volatile long swept = now();

  public Limiter(int most, Duration span) {
    this.most = most;
    this.span = span.toMillis();
  }

  public static Limiter perMinute(int most) {
    return new Limiter(most, Duration.ofMinutes(1));
  }

  public int most() {
    return most;
  }

  /// Counts one more, and throws a refusal with `text` if that is too many.
  public void take(Object key, String text) {
    long now = now();
    if (now - swept > span) {
      swept = now;
      windows.values().removeIf(window -> now - window.start() >= span);
    }
    Window window =
        windows.compute(
            key,
            (_, was) ->
                was == null || now - was.start() >= span
                    ? new Window(now, 0)
                    : new Window(was.start(), Math.min(most, was.count() + 1)));
    if (window.count() == most) {
      throw new Refusal("rate_limited", text).with("retry_after_ms", window.start() + span - now);
    }
  }

  private static long now() {
    return System.nanoTime() / 1_000_000;
  }
}
