package z3ed.server.hub;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import z3ed.api.UserError;
import z3ed.server.core.Limits;
import z3ed.server.core.Metrics;
import z3ed.server.core.Names;
import z3ed.server.core.Refusal;
import z3ed.server.core.Sessions;
import z3ed.server.store.Entry;
import z3ed.server.store.Log;
import z3ed.server.store.Store;

/// The sessions that this server has in hand. It loads one when it is wanted, and in time lets go
/// of those that nobody follows, removes those that have expired, and ends the seats of plain
/// members whose server has died.
public final class Hub implements Sessions, AutoCloseable {
  private static final Pattern CODE = Pattern.compile("[A-Za-z0-9]{6}");

  /// Commands come and go, so a session stays loaded for a while after its last socket.
  private static final Duration LINGER = Duration.ofMinutes(2);

  final Store store;
  final Limits limits;
  final Consumer<String> log;
  private final Metrics metrics;
  private final Map<Long, Session> loaded = new ConcurrentHashMap<>();
  private final AtomicInteger stored = new AtomicInteger();
  private final ScheduledExecutorService sweeper =
      Executors.newSingleThreadScheduledExecutor(Thread.ofVirtual().factory());
  private volatile boolean windingDown;

  public Hub(Store store, Limits limits, Metrics metrics, Consumer<String> log) {
    this.store = store;
    this.limits = limits;
    this.metrics = metrics;
    this.log = log;
    stored.set(all().size());
    store.listen(
        new Store.Listener() {
          @Override
          public void changed(long id) {
            Optional.ofNullable(loaded.get(id)).ifPresent(Session::wake);
          }

          @Override
          public void anyChanged() {
            loaded.values().forEach(Session::wake);
          }
        });
  }

  /// Begins to sweep.
  public void start() {
    long period = Math.min(10_000, limits.expiry().toMillis() / 4);
    var _ = sweeper.scheduleWithFixedDelay(this::sweep, period, period, TimeUnit.MILLISECONDS);
  }

  /// From now on it is the server that closes the sockets.
  public void windDown() {
    windingDown = true;
  }

  boolean isWindingDown() {
    return windingDown;
  }

  /// Nothing if the code is taken. Blocks.
  Optional<Session> create(String code, Terms terms, List<Fact> first) {
    if (stored.incrementAndGet() > limits.sessions()) {
      stored.decrementAndGet();
      throw new Refusal("full", "Server is full (max %d sessions)".formatted(limits.sessions()));
    }
    List<Entry> entries = first.stream().map(fact -> fact.entry(null)).toList();
    Optional<Log> made = store.create(code, terms.charter(), entries).join();
    made.ifPresentOrElse(_ -> metrics.sessions.increment(), stored::decrementAndGet);
    return made.map(this::load);
  }

  /// Blocks. The log itself is read only when the session is first asked for something.
  Optional<Session> find(String code) {
    return CODE.matcher(code).matches()
        ? store.find(code.toUpperCase(Locale.ROOT)).join().map(this::load)
        : Optional.empty();
  }

  /// The store has logs of other kinds too.
  private List<Log> all() {
    return store.list().join().stream()
        .filter(found -> CODE.matcher(found.code()).matches())
        .toList();
  }

  private Session load(Log found) {
    return loaded.compute(
        found.id(),
        (_, was) -> {
          Session session = was == null ? new Session(found, store, limits, this::count) : was;
          session.used = System.currentTimeMillis();
          return session;
        });
  }

  private void count(Fact fact) {
    switch (fact.kind) {
      case CHAT_MESSAGE -> metrics.messages.increment();
      case ROM_SYNC -> metrics.romSyncs.increment();
      case SNAPSHOT_SHARED -> metrics.snapshots.increment();
      case PROPOSAL_SHARED -> metrics.proposals.increment();
      case AI_RESPONSE -> metrics.aiQueries.increment();
      default -> {}
    }
  }

  /// Brings `session` up to date, and ends the seats of plain members who have no socket. Blocks.
  State tidy(Session session) {
    State state = session.refresh().join().state();
    var alive = new HashMap<String, Boolean>();
    for (State.Member member : state.members().values()) {
      boolean lost =
          member.server().equals(store.server())
              // It takes a moment from the seat to the follower, and a departure may have failed.
              ? System.currentTimeMillis() - member.joinedAt() > 60_000
                  && !session.isFollowedBy(member)
              : member.isPlain()
                  && !alive.computeIfAbsent(member.server(), server -> store.alive(server).join());
      if (lost) {
        state = session.submit(null, draft -> draft.lose(member)).join().state();
      }
    }
    return state;
  }

  void sweep() {
    long now = System.currentTimeMillis();
    try {
      for (Session session : loaded.values()) {
        boolean followed = !session.followers().isEmpty();
        if ((followed || session.parted > session.touched)
            && now - session.touched >= limits.expiry().toMillis() / 8) {
          store.touch(session.log.id()).join();
          session.touched = now;
        }
        if (followed) {
          tidyUnlessGone(session);
        }
        loaded.computeIfPresent(
            session.log.id(),
            (_, same) ->
                same.isGone() || (same.followers().isEmpty() && now - same.used > LINGER.toMillis())
                    ? null
                    : same);
      }
      for (Log expired : store.expire(Instant.ofEpochMilli(now).minus(limits.expiry())).join()) {
        Optional.ofNullable(loaded.remove(expired.id()))
            .ifPresent(session -> session.end("Session expired"));
      }
      stored.set(all().size());
    } catch (RuntimeException e) {
      if (!sweeper.isShutdown()) {
        report(e);
      }
    }
  }

  private void tidyUnlessGone(Session session) {
    try {
      tidy(session);
    } catch (CompletionException e) {
      if (!session.isGone()) {
        throw e;
      }
    }
  }

  /// The store's errors are written for the operator. Another's message might quote a client.
  void report(Throwable failure) {
    Throwable cause = Refusal.unwrap(failure);
    log.accept(cause instanceof UserError error ? error.getMessage() : Refusal.describe(cause));
  }

  @Override
  public int active() {
    return (int) loaded.values().stream().filter(session -> !session.followers().isEmpty()).count();
  }

  @Override
  public List<Summary> list() {
    return all().stream()
        .map(found -> {
          Terms terms = Terms.of(found);
          Session session = loaded.get(found.id());
          int connections = session == null ? 0 : session.followers().size();
          return new Summary(
              terms.id(),
              found.code(),
              terms.name(),
              terms.host(),
              terms.createdAt(),
              terms.aiEnabled(),
              connections);
        })
        .toList();
  }

  @Override
  public Optional<List<User>> users(String code) {
    return find(code)
        .map(session ->
            tidy(session).members().values().stream()
                .map(member -> new User(member.name(), member.joinedAt(), session.lastSeen(member)))
                .toList());
  }

  @Override
  public boolean close(String code, String reason) {
    Optional<Session> found = find(code);
    found.ifPresent(session -> {
      session.ending = reason;
      store.delete(session.log.id()).join();
      loaded.remove(session.log.id());
      stored.decrementAndGet();
      session.end(reason);
    });
    return found.isPresent();
  }

  @Override
  public boolean kick(String code, String username, String reason) {
    Session session = find(code).orElse(null);
    State.Member member = session == null ? null : tidy(session).members().get(username);
    if (session == null || member == null) {
      return false;
    }
    session.submit(null, draft -> draft.leave(member, reason)).join();
    return true;
  }

  @Override
  public OptionalInt broadcast(String code, String message, String messageType) {
    return find(code).stream()
        .mapToInt(session ->
            session
                .submit(null, draft -> draft.chat(Names.ADMIN, message, messageType, null))
                .join()
                .state()
                .members()
                .size())
        .findFirst();
  }

  /// Gives the last departures a moment to be stored.
  @Override
  public void close() {
    sweeper.shutdown();
    CompletableFuture.allOf(
            loaded.values().stream().map(Session::settled).toArray(CompletableFuture<?>[]::new))
        .exceptionally(_ -> null)
        .completeOnTimeout(null, 3, TimeUnit.SECONDS)
        .join();
  }
}
