package z3ed.server.store;

import static java.util.stream.Collectors.joining;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/// The servers on one PostgreSQL database. Each tells the others which logs it has changed, renews
/// its own row in `servers`, and removes those that are not renewed.
final class Peers {
  private static final Duration LEASE = Duration.ofSeconds(10);
  private static final Duration BEAT = Duration.ofSeconds(1);
  private static final Duration PAUSE = Duration.ofMillis(200);

  private final String self = UUID.randomUUID().toString();
  private final Database database;
  private volatile Store.@Nullable Listener listener;
  private volatile boolean closed;
  private @Nullable Thread thread;

  Peers(Database database) {
    this.database = database;
  }

  String self() {
    return self;
  }

  void listen(Store.Listener next) {
    listener = next;
  }

  void announce(Sql sql, Collection<Long> logs) throws SQLException {
    sql.exists(
        "SELECT pg_notify('z3ed', ? || ' ' || log) FROM unnest(string_to_array(?, ' ')) AS log",
        self,
        logs.stream().map(String::valueOf).collect(joining(" ")));
  }

  /// Returns once this server is listed, and listening.
  void start() throws SQLException {
    Sql first = subscribe();
    thread = Thread.ofPlatform().name("z3ed store listener").daemon().start(() -> run(first));
  }

  private Sql subscribe() throws SQLException {
    Sql sql = database.connect();
    try {
      // A dead line must be noticed while there is time to renew the lease on another.
      sql.connection().setNetworkTimeout(Runnable::run, (int) LEASE.toMillis() / 2);
      sql.run("LISTEN z3ed");
      renew(sql);
      return sql;
    } catch (SQLException e) {
      sql.close();
      throw e;
    }
  }

  private void run(Sql first) {
    for (boolean again = false; !again || !closed; again = true) {
      try (Sql sql = again ? subscribe() : first) {
        Store.Listener told = listener;
        if (again && told != null) {
          told.anyChanged();
        }
        follow(sql);
        sql.update("DELETE FROM servers WHERE id = ?", self);
      } catch (SQLException | RuntimeException _) {
        LockSupport.parkNanos(PAUSE.toNanos());
      }
    }
  }

  private void follow(Sql sql) throws SQLException {
    PGConnection connection = sql.connection().unwrap(PGConnection.class);
    long connected = System.nanoTime();
    long renewed = connected;
    while (!closed) {
      hear(connection.getNotifications((int) PAUSE.toMillis()));
      long now = System.nanoTime();
      if (now - renewed > BEAT.toNanos()) {
        renewed = now;
        renew(sql);
        // After an outage every lease has run out, so the others get time to come back.
        if (now - connected > LEASE.toNanos()) {
          sql.update(
              "DELETE FROM servers WHERE seen < now() - ? * interval '1 second'",
              LEASE.toSeconds());
        }
      }
    }
  }

  private void hear(PGNotification[] notices) {
    Store.Listener told = listener;
    if (told != null) {
      Arrays.stream(notices)
          .map(PGNotification::getParameter)
          .filter(notice -> !notice.startsWith(self))
          .map(notice -> Long.parseLong(notice.substring(notice.indexOf(' ') + 1)))
          .distinct()
          .forEach(told::changed);
    }
  }

  private void renew(Sql sql) throws SQLException {
    sql.update(
        "INSERT INTO servers VALUES (?, now()) ON CONFLICT (id) DO UPDATE SET seen = now()", self);
  }

  void close() {
    closed = true;
    try {
      if (thread != null) {
        thread.join(BEAT);
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
