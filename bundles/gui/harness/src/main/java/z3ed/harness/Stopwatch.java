package z3ed.harness;

import java.time.Duration;
import z3ed.harness.script.Runner;

/// The time that a client is willing to wait.
final class Stopwatch {
  private final long start = System.nanoTime();
  private final int limitMs;

  Stopwatch(int limitMs) {
    this.limitMs = limitMs;
  }

  int elapsed() {
    return (int) Duration.ofNanos(System.nanoTime() - start).toMillis();
  }

  Duration left() {
    return Duration.ofMillis(Math.max(0, limitMs - elapsed()));
  }

  /// Sleeps, but not past the limit. False if that had come already.
  boolean pause(int millis) {
    long left = left().toMillis();
    Runner.pause(Duration.ofMillis(Math.min(millis, left)));
    return left > 0;
  }
}
