package z3ed.server.store;

import java.nio.file.Path;

/// Opens a [Store], or throws a `UserError` that says why not.
public final class Stores {
  private Stores() {}

  /// In a file, which is made if need be and serves one server at a time.
  public static Store sqlite(Path file) {
    return new JdbcStore(Sqlite.open(file));
  }

  /// In the database that a `jdbc:postgresql:` URL names, which any number of servers may share.
  public static Store postgres(String url) {
    return new JdbcStore(Postgres.open(url));
  }
}
