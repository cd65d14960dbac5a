package z3ed.server.rooms;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import z3ed.server.core.Connection;
import z3ed.server.core.Dialect;
import z3ed.server.core.Limiter;
import z3ed.server.core.Limits;
import z3ed.server.core.Settings;

/// The five frames of a room, and the end of those who send none. What may wait for a password, the
/// store or a room's lock runs on a virtual thread.
public final class RoomDialect implements Dialect, AutoCloseable {
  private static final Set<String> TYPES = Set.of("create", "join", "leave", "change", "cursor");

  private final Rooms rooms;
  private final Limits limits;
  private final Limiter cursors;
  private final int idleMillis;
  private final Map<Connection, Occupant> occupants = new ConcurrentHashMap<>();
  private final Executor threads = Thread::startVirtualThread;
  private final ScheduledExecutorService clock =
      Executors.newSingleThreadScheduledExecutor(Thread.ofVirtual().factory());

  public RoomDialect(Settings settings, Limits limits, Rooms rooms) {
    this.rooms = rooms;
    this.limits = limits;
    cursors = Limiter.perMinute(settings.number("WASM_MAX_CURSORS", 1200));
    idleMillis = settings.number("WASM_IDLE_TIMEOUT_MS", 60_000);
    int period = settings.number("WASM_HEARTBEAT_INTERVAL_MS", 15_000);
    var _ = clock.scheduleWithFixedDelay(this::sweep, period, period, TimeUnit.MILLISECONDS);
    long often = Math.min(10_000, limits.expiry().toMillis() / 4);
    var _ = clock.scheduleWithFixedDelay(this::renew, often, often, TimeUnit.MILLISECONDS);
  }

  public Rooms rooms() {
    return rooms;
  }

  @Override
  public boolean speaks(String type) {
    return TYPES.contains(type);
  }

  @Override
  public boolean counts(String type) {
    return !type.equals("cursor");
  }

  @Override
  public CompletableFuture<?> receive(Connection from, String type, ObjectNode frame) {
    return switch (type) {
      case "cursor" -> {
        Occupant known = occupants.get(from);
        cursors.take(
            known == null ? from.address() : known.resumeToken,
            "Rate limit exceeded. Please slow down.");
        Occupant sender = sender(from, type, frame);
        sender.room.tell(Requests.cursor(frame, sender), sender);
        yield DONE;
      }
      case "change" -> {
        Occupant author = sender(from, type, frame);
        ObjectNode change = Requests.change(frame, author);
        yield CompletableFuture.runAsync(() -> author.room.change(author, change), threads);
      }
      case "leave" -> CompletableFuture.runAsync(() -> leave(from), threads);
      default -> enter(from, type, Requests.knock(frame, rooms.version));
    };
  }

  private CompletableFuture<?> enter(Connection from, String type, Requests.Knock knock) {
    limits.joins().take(from.address(), "Too many join attempts. Please wait a moment.");
    rooms.tokens.check(knock.room(), knock.userId(), knock.token());
    return CompletableFuture.runAsync(
        () ->
            occupants.put(
                from, rooms.enter(from, type, knock, Optional.ofNullable(occupants.get(from)))),
        threads);
  }

  /// To a socket that is in no room, every room looks the same.
  private Occupant sender(Connection from, String type, ObjectNode frame) {
    String claimed = Requests.room(frame, type);
    Occupant occupant = occupants.get(from);
    if (occupant == null || !occupant.room.occupants().contains(occupant)) {
      throw Rooms.notFound(claimed);
    }
    return occupant;
  }

  private void leave(Connection connection) {
    Optional.ofNullable(occupants.remove(connection)).ifPresent(rooms::leave);
  }

  @Override
  public void closed(Connection connection) {
    if (occupants.containsKey(connection)) {
      threads.execute(() -> leave(connection));
    }
  }

  private void renew() {
    try {
      rooms.renew();
    } catch (CompletionException _) {
      // The store is out of reach, which the sessions' sweep reports.
    }
  }

  private void sweep() {
    long cutoff = System.currentTimeMillis() - idleMillis;
    for (Occupant occupant : List.copyOf(occupants.values())) {
      if (occupant.connection.lastFrame() < cutoff
          && occupants.remove(occupant.connection, occupant)) {
        rooms.timedOut.increment();
        rooms.dismiss(occupant, "idle", "Idle timeout");
      }
    }
  }

  @Override
  public void close() {
    clock.shutdownNow();
  }
}
