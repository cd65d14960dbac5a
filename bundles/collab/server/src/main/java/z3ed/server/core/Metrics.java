package z3ed.server.core;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;

/// What this server has done since it started.
public final class Metrics {
  /// The upper bounds of the [#latencies], in milliseconds. One more bucket has the rest.
  public static final List<Integer> BOUNDS = List.of(50, 100, 250, 500, 1000);

  public final long startTime = System.currentTimeMillis();
  public final LongAdder sessions = new LongAdder();
  public final LongAdder messages = new LongAdder();
  public final LongAdder romSyncs = new LongAdder();
  public final LongAdder snapshots = new LongAdder();
  public final LongAdder proposals = new LongAdder();
  public final LongAdder aiQueries = new LongAdder();

  /// Those that are open now.
  public final AtomicInteger connections = new AtomicInteger();

  /// Connections that were dropped for being slow or dead.
  public final LongAdder dropped = new LongAdder();

  /// The sum of the times that the [#latencies] count.
  public final LongAdder nanos = new LongAdder();

  private final List<LongAdder> buckets =
      Stream.generate(LongAdder::new).limit(BOUNDS.size() + 1L).toList();

  /// Notes how long a frame took, from its arrival until it was dealt with.
  public void took(long nanoseconds) {
    int bucket = 0;
    while (bucket < BOUNDS.size() && nanoseconds / 1_000_000 >= BOUNDS.get(bucket)) {
      bucket++;
    }
    buckets.get(bucket).increment();
    nanos.add(nanoseconds);
  }

  /// How many frames fell in each bucket, and in no other.
  public List<Long> latencies() {
    return buckets.stream().map(LongAdder::sum).toList();
  }
}
