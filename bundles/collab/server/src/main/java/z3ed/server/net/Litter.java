package z3ed.server.net;

/// A large frame, coming or going, leaves several times its size in the old generation, which the
/// collector would let grow to its ceiling before it looked there.
final class Litter {
  private static final long MOST = 80 << 20;

  private final Runtime runtime = Runtime.getRuntime();
  private long live;

  /// Collects only when the heap has grown by much since the last time, so a server that really
  /// holds a lot does not pause again and again.
  synchronized void clear() {
    live = Math.min(live, used());
    if (used() > live + MOST) {
      runtime.gc();
      live = used();
    }
  }

  private long used() {
    return runtime.totalMemory() - runtime.freeMemory();
  }
}
