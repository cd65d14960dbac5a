package z3ed.server.net;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import z3ed.server.core.Dialect;
import z3ed.server.core.Limits;
import z3ed.server.core.Metrics;
import z3ed.server.core.Refusal;
import z3ed.server.core.Settings;
import z3ed.server.core.Site;

/// What all connections share.
///
/// @param waiting the bytes in all [Outbox]es
/// @param spooled the bytes in all [Spool]s
/// @param largeFrame held by the one large frame that is in memory
record Commons(
    Settings settings,
    Limits limits,
    Metrics metrics,
    List<Dialect> dialects,
    Site site,
    Consumer<String> log,
    Set<Peer> peers,
    LongAdder waiting,
    AtomicLong spooled,
    Semaphore largeFrame,
    Litter litter) {

  void report(Throwable bug) {
    log.accept(Refusal.describe(bug));
  }
}
