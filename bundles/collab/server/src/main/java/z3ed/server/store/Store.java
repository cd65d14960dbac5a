package z3ed.server.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import z3ed.api.Bytes;

/// Sessions' logs, which several servers may share. [Stores] opens one.
///
/// No method but [#close] blocks. A write is on the disk when its future completes, and a read sees
/// every write that had completed. Futures complete on the store's threads, so do not block there.
/// They fail with a `UserError` when the database does; a write may then have happened or not,
/// wholly, and the next [#append] or [#read] tells.
public interface Store extends AutoCloseable {
  enum Outcome {
    APPENDED,
    /// Another server got there first, and nothing was written: read on, and decide again.
    BEHIND,
    /// The log has been deleted.
    GONE
  }

  /// Hears what other servers do, on a thread of the store's.
  interface Listener {
    /// The log has grown or is gone.
    void changed(long log);

    /// The store was out of touch, so any log may have changed.
    void anyChanged();
  }

  /// Starts a log with `first`, which may be empty. Nothing, if the code is taken.
  CompletableFuture<Optional<Log>> create(String code, String charter, List<Entry> first);

  CompletableFuture<Optional<Log>> find(String code);

  /// Every log, by code.
  CompletableFuture<List<Log>> list();

  /// Adds all of `entries` or none: all if the first one's `seq` is the log's next. Appends are
  /// made in the order of the calls, and all that wait share one commit.
  CompletableFuture<Outcome> append(long log, List<Entry> entries);

  /// The next page of entries after `seq`: a megabyte or so, and at least one entry unless there
  /// are no more or the log is gone.
  CompletableFuture<List<Entry>> read(long log, long seq);

  /// The entries with this `clientId`, in order.
  CompletableFuture<List<Entry>> entriesOf(long log, String clientId);

  /// Keeps a piece of something large beside the log, for as long as that lasts, under a name not
  /// used before. Wait for it before appending the entry that names it.
  CompletableFuture<Void> keep(long log, String name, Bytes blob);

  /// What was kept, or nothing once that has been cleared away.
  CompletableFuture<Optional<Bytes>> blob(long log, String name);

  /// Deletes what was kept, when no entry will name it.
  CompletableFuture<Void> discard(long log, String name);

  /// Puts off a log's expiry, as an append does.
  CompletableFuture<Void> touch(long log);

  /// Deletes a log and its blobs. False if it was gone already.
  CompletableFuture<Boolean> delete(long log);

  /// Deletes the logs last touched before `cutoff`, and returns them.
  CompletableFuture<List<Log>> expire(Instant cutoff);

  /// Replaces the listener. It does not hear of this server's own writes.
  void listen(Listener listener);

  /// Names this run of this server. Note it with a member who lasts only as long as a socket.
  String server();

  /// Whether that [#server] still runs. One that was killed is known to be gone within about ten
  /// seconds, and on SQLite at once.
  CompletableFuture<Boolean> alive(String server);

  /// `sqlite` or `postgresql`.
  String kind();

  /// Finishes the writes that wait, and lets go of the database.
  @Override
  void close();
}
