package z3ed.server.hub;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import z3ed.api.store.Json;
import z3ed.server.core.Connection;
import z3ed.server.core.Frames;
import z3ed.server.core.Refusal;
import z3ed.server.store.Entry;

/// One socket's place in its session's log. While the client keeps up, it is handed events as they
/// are committed. When it does not, and when it has just come, it reads them from the store as fast
/// as it takes them. So a slow client costs little memory, misses nothing and holds up nobody.
final class Follower {
  private static final int MOST_REPLIES = 10_000;

  /// A frame for this socket alone, which follows the event `seq`.
  private record Reply(long seq, Runnable send) {}

  final Session session;
  final State.Member member;
  final Connection connection;

  /// Whether it speaks z3ed's additions.
  final boolean z3ed;

  private final Semaphore turns;
  private final Queue<Reply> replies = new ArrayDeque<>(2);

  /// The session's `seq` when it came. A departure before that is not this seat's.
  private final long arrival;

  private long cursor;
  private boolean behind = true;
  private volatile boolean stopped;

  /// It sends nothing until [#start]. All followers share `turns`.
  Follower(
      Session session,
      State.Member member,
      Connection connection,
      boolean z3ed,
      long since,
      long arrival,
      Semaphore turns) {
    this.session = session;
    this.member = member;
    this.connection = connection;
    this.z3ed = z3ed;
    this.arrival = arrival;
    this.turns = turns;
    cursor = since;
  }

  /// Sends `welcome`, and from then on the events.
  void start(JsonNode welcome) {
    session.follow(this);
    connection.send(welcome);
    if (z3ed) {
      reply(arrival, Frames.of("caught_up", Json.object().put("seq", arrival)));
    }
    Thread.startVirtualThread(this::catchUp);
  }

  boolean isStopped() {
    return stopped;
  }

  synchronized void offer(List<Fact> facts) {
    if (behind || stopped) {
      return;
    }
    if (connection.hasRoom()) {
      facts.forEach(this::deliver);
    } else {
      behind = true;
      Thread.startVirtualThread(this::catchUp);
    }
  }

  private void catchUp() {
    try {
      while (isStillBehind()) {
        connection.drained().join();
        read();
      }
    } catch (RuntimeException _) {
      cutOff("unavailable", "The session cannot be read. Please reconnect later.");
    }
  }

  /// A session moves its state on before it offers the events, so none falls between.
  private synchronized boolean isStillBehind() {
    behind = !stopped && connection.isOpen() && cursor < session.state().seq();
    return behind;
  }

  private void read() {
    long last = session.state().seq();
    List<Entry> page = inTurn(() -> session.store.read(session.log.id(), cursor()));
    if (page.isEmpty()) {
      cutOff("closed", session.ending);
    }
    for (Entry entry : page) {
      if (entry.seq() > last) {
        break;
      }
      deliver(Fact.of(entry));
      if (!connection.hasRoom()) {
        break;
      }
    }
  }

  private synchronized long cursor() {
    return cursor;
  }

  private synchronized void deliver(Fact fact) {
    if (stopped || fact.seq <= cursor) {
      return;
    }
    cursor = fact.seq;
    if (z3ed || fact.kind.echoed || !fact.by().equals(member.name())) {
      Optional<Bulk> bulk =
          z3ed && fact.kind == Kind.SNAPSHOT_SHARED ? Optional.empty() : Bulk.of(fact.note);
      if (bulk.isPresent()) {
        stream(fact.frame, bulk.get());
      } else {
        connection.send(fact.frame);
      }
    }
    while (!replies.isEmpty() && replies.element().seq() <= cursor) {
      replies.remove().send().run();
    }
    if (fact.kind == Kind.PARTICIPANT_LEFT
        && fact.seq > arrival
        && fact.by().equals(member.name())) {
      if (fact.note.has("reason")) {
        cutOff("kicked", fact.note.path("reason").asText());
      }
      stop();
    }
  }

  void stream(byte[] frame, Bulk bulk) {
    connection.stream(
        bulk.within(
            frame,
            name ->
                CompletableFuture.supplyAsync(
                    () -> inTurn(() -> session.store.blob(session.log.id(), name)).orElseThrow(),
                    Thread::startVirtualThread)));
  }

  /// Few followers read at once, so that the sessions' own reads do not queue behind them.
  private <T> T inTurn(Supplier<CompletableFuture<T>> reading) {
    turns.acquireUninterruptibly();
    try {
      return reading.get().join();
    } finally {
      turns.release();
    }
  }

  /// Sends `frame` once the client has been sent all that has happened so far.
  void reply(JsonNode frame) {
    reply(session.state().seq(), frame);
  }

  private synchronized void reply(long seq, JsonNode frame) {
    byte[] text = Frames.encode(frame);
    if (stopped || (replies.isEmpty() && seq <= cursor)) {
      connection.send(text);
    } else if (replies.size() < MOST_REPLIES) {
      replies.add(new Reply(seq, () -> connection.send(text)));
    } else {
      cutOff("too_slow", "Too many answers are unread");
    }
  }

  synchronized void cutOff(String code, String reason) {
    if (!stopped) {
      stop();
      connection.send(new Refusal(code, reason).frame(null));
      connection.close(1000, reason);
    }
  }

  synchronized void stop() {
    stopped = true;
    session.unfollow(this);
    while (!replies.isEmpty()) {
      replies.remove().send().run();
    }
  }
}
