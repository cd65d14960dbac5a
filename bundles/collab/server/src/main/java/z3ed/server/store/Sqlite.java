package z3ed.server.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.Collection;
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
    config.setBusyTimeout(5000);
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
      throw database.explain(e);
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
    try (Sql sql = connect()) {
      // Before the lock, whose file would be litter beside one that is not ours.
      Schema.isPresent(sql, TABLES, file, REMEDY);
      lock = openPrivately(file.resolveSibling(file.getFileName() + "-lock"));
      if (!tryLock(lock)) {
        throw new UserError("another server is using " + file)
            .hint("stop it, or " + REMEDY)
            .hint("servers share sessions through --db jdbc:postgresql://HOST/DATABASE");
      }
      sql.run("PRAGMA journal_mode = WAL");
      if (!Schema.isPresent(sql, TABLES, file, REMEDY)) {
        sql.connection().setAutoCommit(false);
        Schema.create(sql);
        sql.connection().commit();
      }
    }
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
