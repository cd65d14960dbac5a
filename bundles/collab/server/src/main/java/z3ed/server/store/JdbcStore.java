package z3ed.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.security.SecureRandom;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;

/// The store, in SQL that both databases speak. Every write to a log first updates its row in
/// `logs`, whose lock puts the servers in one order. A `last_seq` of -1 there marks a log that is
/// deleted, and whose rows are still being cleared away.
final class JdbcStore implements Store {

  private static final int PAGE_ENTRIES = 1000;
  private static final int PAGE_BYTES = 1024 * 1024;
  private static final String LOGS =
      "SELECT id, code, charter, last_seq, touched FROM logs WHERE last_seq >= 0 ";
  private static final String ENTRIES = "SELECT seq, body, note, client_id FROM entries ";

  private final Database database;
  private final Lane writer;
  private final Lane reader;

  /// Numbers for logs and batches. From a random start, no two servers' runs meet.
  private final AtomicLong numbers = new AtomicLong(new SecureRandom().nextLong(1, 1L << 62));

  JdbcStore(Database database) {
    this.database = database;
    writer = new Lane(database, true);
    reader = new Lane(database, false);
  }

  @Override
  public CompletableFuture<Optional<Log>> create(String code, String charter, List<Entry> first) {
    List<Entry> entries = consecutive(first, 1);
    long now = System.currentTimeMillis();
    var log =
        new Log(numbers.getAndIncrement(), code, charter, first.size(), Instant.ofEpochMilli(now));
    return write(
        log.id(),
        sql -> {
          String add = "INSERT INTO logs VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
          if (sql.update(add, log.id(), code, Bytes.utf8(charter), log.last(), now) == 1) {
            insert(sql, log.id(), log.id(), entries);
          }
          return exists(sql, log.id()) ? Optional.of(log) : Optional.empty();
        });
  }

  @Override
  public CompletableFuture<Optional<Log>> find(String code) {
    return reader.submit(
        sql -> sql.query(LOGS + "AND code = ?", JdbcStore::log, code).stream().findAny());
  }

  @Override
  public CompletableFuture<List<Log>> list() {
    return reader.submit(sql -> sql.query(LOGS + "ORDER BY code", JdbcStore::log));
  }

  @Override
  public CompletableFuture<Outcome> append(long log, List<Entry> entries) {
    long next = entries.getFirst().seq();
    List<Entry> all = consecutive(entries, next);
    long batch = numbers.getAndIncrement();
    return writer.submit(
        log,
        sql -> {
          String move = "UPDATE logs SET last_seq = ?, touched = ? WHERE id = ? AND last_seq = ?";
          long now = System.currentTimeMillis();
          if (sql.update(move, all.getLast().seq(), now, log, next - 1) == 1) {
            insert(sql, log, batch, all);
            return Outcome.APPENDED;
          }
          // What is in the way may be this very batch, from a commit whose answer was lost.
          String own = "SELECT 1 FROM entries WHERE log = ? AND seq = ? AND batch = ?";
          if (sql.exists(own, log, next, batch)) {
            return Outcome.APPENDED;
          }
          return exists(sql, log) ? Outcome.BEHIND : Outcome.GONE;
        },
        Outcome.APPENDED::equals);
  }

  @Override
  public CompletableFuture<List<Entry>> read(long log, long seq) {
    String page =
        ENTRIES
            + """
            WHERE log = ? AND seq > ? AND seq <= (
              SELECT max(seq) FROM (
                SELECT seq, sum(length(body)) OVER (ORDER BY seq) - length(body) AS start
                FROM entries WHERE log = ? AND seq > ? AND seq <= ?) AS sizes
              WHERE start < ?)
            ORDER BY seq
            """;
    return reader.submit(sql ->
        sql.query(page, JdbcStore::entry, log, seq, log, seq, seq + PAGE_ENTRIES, PAGE_BYTES));
  }

  @Override
  public CompletableFuture<List<Entry>> entriesOf(long log, String clientId) {
    String matching = ENTRIES + "WHERE log = ? AND client_id = ? ORDER BY seq";
    return reader.submit(sql -> sql.query(matching, JdbcStore::entry, log, clientId));
  }

  @Override
  public CompletableFuture<Void> keep(long log, String name, Bytes blob) {
    String add = "INSERT INTO blobs VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
    return write(log, sql -> touch(sql, log) ? sql.update(add, log, name, blob) : 0)
        .thenRun(() -> {});
  }

  @Override
  public CompletableFuture<Optional<Bytes>> blob(long log, String name) {
    String kept = "SELECT data FROM blobs WHERE log = ? AND name = ?";
    return reader.submit(
        sql -> sql.query(kept, row -> bytes(row, 1), log, name).stream().findAny());
  }

  @Override
  public CompletableFuture<Void> discard(long log, String name) {
    String remove = "DELETE FROM blobs WHERE log = ? AND name = ?";
    return write(log, sql -> touch(sql, log) ? sql.update(remove, log, name) : 0).thenRun(() -> {});
  }

  @Override
  public CompletableFuture<Void> touch(long log) {
    return write(log, sql -> touch(sql, log)).thenRun(() -> {});
  }

  @Override
  public CompletableFuture<Boolean> delete(long log) {
    return deleteIfIdle(log, Long.MAX_VALUE);
  }

  @Override
  public CompletableFuture<List<Log>> expire(Instant cutoff) {
    long time = cutoff.toEpochMilli();
    var gone = new ArrayList<Log>();
    // First what a server that was stopped halfway has left.
    return reader
        .submit(sql -> sql.query("SELECT id FROM logs WHERE last_seq < 0", row -> row.getLong(1)))
        .thenCompose(left -> inTurn(left, this::clear))
        .thenCompose(
            _ -> reader.submit(sql -> sql.query(LOGS + "AND touched < ?", JdbcStore::log, time)))
        .thenCompose(idle ->
            inTurn(
                idle, log -> deleteIfIdle(log.id(), time).thenApply(did -> did && gone.add(log))))
        .thenApply(_ -> List.copyOf(gone));
  }

  private CompletableFuture<Boolean> deleteIfIdle(long log, long since) {
    String mark =
        "UPDATE logs SET code = ?, last_seq = -1 WHERE id = ? AND last_seq >= 0 AND touched < ?";
    return writer
        .submit(log, sql -> sql.update(mark, "deleted " + log, log, since) == 1, did -> did)
        .thenCompose(did -> did ? clear(log).thenApply(_ -> true) : completedFuture(false));
  }

  /// A little to a commit, so that a long log holds nobody up. From its end, so that one who still
  /// reads it meets no gap.
  private CompletableFuture<Boolean> clear(long log) {
    String entries =
        "DELETE FROM entries WHERE log = ? AND seq > (SELECT max(seq) FROM entries WHERE log = ?) - ?";
    String blob =
        "DELETE FROM blobs WHERE log = ? AND name = (SELECT min(name) FROM blobs WHERE log = ?)";
    return write(
            log,
            sql -> {
              sql.update("UPDATE logs SET touched = 0 WHERE id = ?", log);
              if (sql.update(entries, log, log, PAGE_ENTRIES) + sql.update(blob, log, log) > 0) {
                return false;
              }
              sql.update("DELETE FROM logs WHERE id = ?", log);
              return true;
            })
        .thenCompose(done -> done ? completedFuture(true) : clear(log));
  }

  private static <T> CompletableFuture<Boolean> inTurn(
      List<T> items, Function<T, CompletableFuture<Boolean>> step) {
    CompletableFuture<Boolean> done = completedFuture(true);
    for (T item : items) {
      done = done.thenCompose(_ -> step.apply(item));
    }
    return done;
  }

  @Override
  public void listen(Listener listener) {
    database.listen(listener);
  }

  @Override
  public String server() {
    return database.server();
  }

  @Override
  public CompletableFuture<Boolean> alive(String server) {
    return server.equals(server())
        ? completedFuture(true)
        : reader.submit(sql -> database.alive(sql, server));
  }

  @Override
  public String kind() {
    return database.kind();
  }

  @Override
  public void close() {
    reader.close();
    writer.close();
    database.close();
  }

  private <T> CompletableFuture<T> write(long log, Lane.Work<T> work) {
    return writer.submit(log, work, _ -> false);
  }

  private static List<Entry> consecutive(List<Entry> entries, long first) {
    for (int i = 0; i < entries.size(); i++) {
      if (entries.get(i).seq() != first + i) {
        throw new IllegalArgumentException("entry %d is missing".formatted(first + i));
      }
    }
    return List.copyOf(entries);
  }

  private static void insert(Sql sql, long log, long batch, List<Entry> entries)
      throws SQLException {
    var rows = new ArrayList<@Nullable Object[]>();
    for (Entry entry : entries) {
      rows.add(
          new @Nullable Object[] {
            log, entry.seq(), batch, entry.clientId(), Bytes.utf8(entry.note()), entry.body()
          });
    }
    if (!rows.isEmpty()) {
      sql.updateEach("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", rows);
    }
  }

  private static boolean touch(Sql sql, long log) throws SQLException {
    long now = System.currentTimeMillis();
    return sql.update("UPDATE logs SET touched = ? WHERE id = ? AND last_seq >= 0", now, log) == 1;
  }

  private static boolean exists(Sql sql, long log) throws SQLException {
    return sql.exists("SELECT 1 FROM logs WHERE id = ? AND last_seq >= 0", log);
  }

  private static Log log(ResultSet row) throws SQLException {
    var touched = Instant.ofEpochMilli(row.getLong(5));
    return new Log(row.getLong(1), row.getString(2), text(row, 3), row.getLong(4), touched);
  }

  private static Entry entry(ResultSet row) throws SQLException {
    return new Entry(row.getLong(1), bytes(row, 2), text(row, 3), row.getString(4));
  }

  private static Bytes bytes(ResultSet row, int column) throws SQLException {
    return Bytes.copyOf(row.getBytes(column));
  }

  private static String text(ResultSet row, int column) throws SQLException {
    return new String(row.getBytes(column), UTF_8);
  }
}
