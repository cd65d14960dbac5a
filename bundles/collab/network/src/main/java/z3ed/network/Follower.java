package z3ed.network;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.store.Json;
import z3ed.session.api.Charter;
import z3ed.session.api.Decision;
import z3ed.session.api.Ledger;
import z3ed.session.api.Seat;

/// Follows a seat's session on a thread of its own, over one connection after another. Each picks
/// up after the last event of the one before. Its monitor guards all that it knows.
final class Follower {

  private final Route route;
  private final Seat seat;
  private final Thread thread = Thread.ofPlatform().daemon().name("z3ed-line").unstarted(this::run);

  private @Nullable Fold fold;
  private long seq;
  private long room = Runtime.getRuntime().maxMemory() / 3;
  private int failures;
  private boolean everLive;
  private boolean departed;

  /// The connection, once it has caught up.
  private @Nullable Connection live;

  private @Nullable Setback trouble;
  private @Nullable Setback end;
  private @Nullable Request pending;

  Follower(Route route, Seat seat) {
    this.route = route;
    this.seat = seat;
  }

  /// Returns once it has caught up. Until then it gives up soon, since someone is waiting.
  synchronized void start(Consumer<String> warn) {
    thread.start();
    while (!everLive) {
      int seen = failures;
      until(() -> everLive || (failures > seen && end == null), Duration.ofDays(1));
      notice().ifPresent(warn);
    }
  }

  private Optional<String> notice() {
    return Optional.ofNullable(trouble).flatMap(Setback::notice);
  }

  private void run() {
    try {
      while (true) {
        try (Connection connection = route.connect()) {
          follow(connection);
        } catch (Setback setback) {
          Optional<Duration> delay = lost(setback);
          if (delay.isEmpty()) {
            return;
          }
          Thread.sleep(delay.get());
        }
      }
    } catch (InterruptedException _) {
      // It was stopped.
    } finally {
      finish(Setback.lasting(new UserError("the connection to the session has ended")));
    }
  }

  private void follow(Connection connection) throws Setback, InterruptedException {
    welcome(connection.ask(resumption(), "session_joined"));
    while (true) {
      take(connection.receive(), connection);
    }
  }

  private synchronized String resumption() {
    return Frame.request(
        "join_session",
        Json.object()
            .put("z3ed", 1)
            .put("session_code", seat.code())
            .put("username", seat.username())
            .put("resume_token", seat.token())
            .put("since", seq));
  }

  private synchronized void welcome(Frame answer) throws Setback {
    NetworkMode.requireOurs(answer, route.place());

    if (fold == null) {
      Decision decision =
          Decision.named(answer.text("decision"))
              .orElseThrow(() ->
                  Setback.lasting(
                      new UserError(
                          "the session decides proposals in a way that needs a newer z3ed")));
      fold =
          new Fold(
              new Charter(answer.text("session_name"), answer.text("base_hash"), decision),
              answer.text("host"));
    }
  }

  private synchronized void take(Frame frame, Connection connection) throws Setback {
    switch (frame.type()) {
      case "caught_up" -> {
        requireAllUpTo(frame.number("seq"));
        live = connection;
        everLive = true;
        trouble = null;
      }
      case "pong" -> {
        if (live == null) {
          throw route.silent();
        } else if (departed) {
          throw Setback.left();
        }
        failures = 0;
      }
      case "ack", "snapshot_data", "error" -> {
        if (pending != null && pending.isAnsweredBy(frame)) {
          pending.answer = frame;
          failures = 0;
        } else if (frame.is("error") && (live == null || Setback.isDismissal(frame))) {
          throw Setback.refused(frame, route.secret());
        }
      }
      default -> {
        if (frame.number("seq") > seq) {
          requireAllUpTo(frame.number("seq") - 1);
          add(frame);
          if (live != null
              && frame.is("participant_left")
              && frame.text("username").equals(seat.username())) {
            // If the server has a reason to give, that comes before the pong.
            departed = true;
            connection.send(Connection.PING);
          }
        }
      }
    }
    notifyAll();
  }

  private void requireAllUpTo(long last) throws Setback {
    if (last > seq) {
      throw Setback.passing(route.place(), "it left out some of the session's events");
    }
  }

  private void add(Frame event) throws Setback {
    room -= event.size();
    if (room < 0) {
      throw Setback.lasting(
          new UserError("the session's history does not fit in memory").hint("host a new session"));
    }
    Events.of(event, fold().host()).ifPresent(fold()::add);
    seq++;
    failures = 0;
  }

  /// How long to wait before the next connection, or nothing if there will be none.
  private synchronized Optional<Duration> lost(Setback cause) {
    Setback setback = departed && cause.isPassing() ? Setback.left() : cause;
    live = null;
    trouble = setback;
    failures++;
    notifyAll();
    if (everLive ? setback.isPassing() : setback.isWorthRetrying(failures)) {
      return Optional.of(setback.delay(failures));
    }
    finish(setback);
    return Optional.empty();
  }

  private synchronized void finish(Setback why) {
    if (end == null) {
      end = why;
      trouble = why;
      live = null;
      notifyAll();
    }
  }

  /// Sends `request` on each connection until one answers, and returns when the events that it
  /// caused are in the ledger. One request at a time may be under way.
  synchronized Frame exchange(Request request, Consumer<String> warn) {
    pending = request;
    try {
      long start = System.nanoTime();
      Connection used = null;
      Optional<String> told = Optional.empty();
      while (request.answer == null) {
        Connection last = used;
        Optional<String> known = told;
        Duration allowed = route.patience().plus(used == null ? Duration.ZERO : request.travel());
        Duration left = allowed.minusNanos(System.nanoTime() - start);
        if (!left.isPositive()
            || !until(
                () ->
                    request.answer != null
                        || (live != null && !live.equals(last))
                        || !notice().equals(known),
                left)) {
          UserError error = requireNonNullElseGet(trouble, route::silent).error();
          throw used == null
              ? error
              : error.hint("it may have arrived all the same, so look before you repeat it");
        } else if (!notice().equals(known)) {
          told = notice();
          told.ifPresent(warn);
        } else if (request.answer == null) {
          used = requireNonNull(live);
          used.send(request.text());
        }
      }
      Frame answer = request.answer;
      request.answer = null;
      if (answer.is("ack") && !until(() -> seq >= answer.number("seq"), route.patience())) {
        throw route.silent().error().hint("it has arrived, so do not repeat it");
      }
      return answer;
    } finally {
      pending = null;
    }
  }

  /// Whether `done` came true in time. Throws [UserError] if it no longer can.
  synchronized boolean until(BooleanSupplier done, Duration patience) {
    long start = System.nanoTime();
    long allowed = TimeUnit.NANOSECONDS.convert(patience);
    try {
      while (!done.getAsBoolean()) {
        long left = allowed - (System.nanoTime() - start);
        if (end != null) {
          throw end.error();
        } else if (left <= 0) {
          return false;
        }
        TimeUnit.NANOSECONDS.timedWait(this, left);
      }
      return true;
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
  }

  private Fold fold() {
    return requireNonNull(fold);
  }

  synchronized Ledger ledger() {
    return fold().ledger();
  }

  synchronized Optional<String> trouble() {
    return Optional.ofNullable(trouble).map(Setback::getMessage);
  }

  void stop(String why) {
    finish(Setback.lasting(new UserError(why)));
    thread.interrupt();
    try {
      if (thread.isAlive()) {
        thread.join(Duration.ofSeconds(2));
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
