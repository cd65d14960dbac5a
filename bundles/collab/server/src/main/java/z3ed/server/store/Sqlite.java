package z3ed.server.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.SQLiteOpenMode;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;

/// A file that one server has to itself, since a second would not hear of the first one's appends.
final class Sqlite implements Database {
  private static final String TABLES = "SELECT name FROM sqlite_schema WHERE type = 'table'";
  private static final String UNPACK_INTO = "org.sqlite.tmpdir";
  private static final int BUSY_MILLIS = 5000;
  private static final String REMEDY = "name a new file with --db";

  private final String server = UUID.randomUUID().toString();
  private final Path file;
  private final SQLiteDataSource source;
  private @Nullable FileChannel lock;

  private Sqlite(Path file) {
    this.file = file;
    var config = new SQLiteConfig();
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.enableFullSync(true);
    config.setJournalSizeLimit(16 * 1024 * 1024);
    config.setBusyTimeout(BUSY_MILLIS);
    config.setGetGeneratedKeys(false);
    source = new SQLiteDataSource(config);
    // As a URI, so that a question mark in the name is not taken for the start of options.
    source.setUrl("jdbc:sqlite:" + file.toUri());
  }

  static Database open(Path file) {
    var database = new Sqlite(AtomicFile.resolve(file));
    try {
      database.prepare();
      return database;
    } catch (IOException e) {
      database.close();
      throw UserError.cannot("open", file, e);
    } catch (SQLException e) {
      database.close();
      throw e.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
          ? database.damaged()
          : database.explain(e);
    } catch (UserError e) {
      database.close();
      throw e;
    }
  }

  /// The driver unpacks its native library into a temporary file, and would leave a megabyte there
  /// each time that a server is killed.
  private static void loadDriver() throws IOException {
    if (System.getProperty(UNPACK_INTO) != null) {
      return;
    }
    Path scratch = Files.createTempDirectory("z3ed-sqlite");
    System.setProperty(UNPACK_INTO, scratch.toString());
    try {
      SQLiteJDBCLoader.initialize();
    } catch (Exception e) {
      throw new UserError(UserError.Kind.FAILED, "cannot load SQLite: " + e.getMessage(), e)
          .hint(
              "it needs a folder that programs may run from: set Z3ED_JAVA_OPTS=-D%s=FOLDER"
                  .formatted(UNPACK_INTO));
    } finally {
      System.clearProperty(UNPACK_INTO);
      try {
        Folders.delete(scratch);
      } catch (IOException _) {
        // Windows keeps a library that is in use.
      }
    }
  }

  private void prepare() throws IOException, SQLException {
    loadDriver();
    Files.createDirectories(AtomicFile.folderOf(file));
    AtomicFile.requireWritable(file);
    if (Files.notExists(file)) {
      // SQLite gives its other files the permissions of this one.
      openPrivately(file).close();
    }
    // Before the lock, whose file would be litter beside one that is not ours.
    inspect();
    lock = openPrivately(sibling("-lock"));
    if (!tryLock(lock)) {
      throw new UserError("another server is using " + file)
          .hint("stop it, or " + REMEDY)
          .hint("servers share sessions through --db jdbc:postgresql://HOST/DATABASE");
    }
    try (Sql sql = connect()) {
      sql.run("PRAGMA journal_mode = WAL");
      if (!Schema.isPresent(sql, TABLES, file, REMEDY)) {
        sql.connection().setAutoCommit(false);
        Schema.create(sql);
        sql.connection().commit();
      }
    }
  }

  /// Refuses a file that is not ours or not whole, and changes nothing in it or its journal.
  private void inspect() throws IOException, SQLException {
    long size = Files.size(file);
    boolean journal = sibling("-wal").toFile().length() > 0;
    // SQLite takes such a file for a new one, and drops its journal.
    if (size == 1 || (size == 0 && journal)) {
      throw damaged();
    }
    var config = new SQLiteConfig();
    config.setBusyTimeout(BUSY_MILLIS);
    // One that may write folds the journal into the file as it closes. One that may not leaves an
    // empty journal behind.
    config.setReadOnly(journal);
    try (var sql = new Sql(config.createConnection(source.getUrl()))) {
      Schema.isPresent(sql, TABLES, file, REMEDY);
      // SQLite would make up the rest of a last page with zeros.
      int page = sql.query("PRAGMA page_size", row -> row.getInt(1)).getFirst();
      if ((!journal && size % page != 0)
          || !sql.query("PRAGMA quick_check(1)", row -> row.getString(1)).equals(List.of("ok"))) {
        throw damaged();
      }
    }
  }

  private UserError damaged() {
    return new UserError(file + " is damaged, and was left alone")
        .hint("put back a backup of it, or " + REMEDY);
  }

  private Path sibling(String ending) {
    return file.resolveSibling(file.getFileName() + ending);
  }

  private static boolean tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException _) {
      return false;
    }
  }

  private static FileChannel openPrivately(Path file) throws IOException {
    return FileChannel.open(
        file,
        Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE),
        AtomicFile.ownerOnly(file));
  }

  @Override
  public String kind() {
    return "sqlite";
  }

  @Override
  public String server() {
    return server;
  }

  @Override
  public Sql connect() throws SQLException {
    return new Sql(source.getConnection());
  }

  @Override
  public boolean isPassing(SQLException failure) {
    return failure.getErrorCode() == SQLiteErrorCode.SQLITE_BUSY.code;
  }

  @Override
  public UserError explain(SQLException failure) {
    return failure.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code
        ? new UserError(file + " is not an SQLite database, and was left alone").hint(REMEDY)
        : new UserError(
            UserError.Kind.FAILED,
            "cannot use %s: %s".formatted(file, failure.getMessage()),
            failure);
  }

  @Override
  public void announce(Sql sql, Collection<Long> logs) {}

  @Override
  public void listen(Store.Listener listener) {}

  @Override
  public boolean alive(Sql sql, String other) {
    return false;
  }

  @Override
  public void close() {
    try {
      if (lock != null) {
        lock.close();
      }
    } catch (IOException _) {
      // The lock ends with the process in any case.
    }
  }
}
