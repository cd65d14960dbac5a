package z3ed.server.store;

import java.sql.SQLException;
import java.util.List;
import z3ed.api.UserError;

/// The tables, which are the same in every database.
final class Schema {
  private static final int VERSION = 1;

  private static final String TABLES =
      """
      CREATE TABLE z3ed_store (version INTEGER NOT NULL);
      CREATE TABLE logs (id BIGINT PRIMARY KEY, code TEXT NOT NULL UNIQUE, charter BYTEA NOT NULL,
        last_seq BIGINT NOT NULL, touched BIGINT NOT NULL);
      CREATE TABLE entries (log BIGINT NOT NULL, seq BIGINT NOT NULL, batch BIGINT NOT NULL,
        client_id TEXT, note BYTEA NOT NULL, body BYTEA NOT NULL, PRIMARY KEY (log, seq));
      CREATE INDEX requests ON entries (log, client_id, seq) WHERE client_id IS NOT NULL;
      CREATE TABLE blobs (log BIGINT NOT NULL, name TEXT NOT NULL, data BYTEA NOT NULL,
        PRIMARY KEY (log, name));
      CREATE TABLE servers (id TEXT PRIMARY KEY, seen TIMESTAMPTZ NOT NULL)
      """;

  private Schema() {}

  /// Whether the database is ours, as against empty. One that is neither is refused.
  ///
  /// @param listing a query for the names of its tables
  static boolean isPresent(Sql sql, String listing, Object name, String remedy)
      throws SQLException {
    List<String> tables = sql.query(listing, row -> row.getString(1));
    if (tables.isEmpty()) {
      return false;
    }
    if (!tables.contains("z3ed_store")) {
      throw new UserError("%s holds another program's tables, and was left alone".formatted(name))
          .hint(remedy);
    }
    int version = sql.query("SELECT max(version) FROM z3ed_store", row -> row.getInt(1)).getFirst();
    if (version != VERSION) {
      throw new UserError(
              "%s has format %d and this z3ed reads format %d, so it was left alone"
                  .formatted(name, version, VERSION))
          .hint("use the z3ed that wrote it, or " + remedy);
    }
    return true;
  }

  /// Makes the tables, within the caller's transaction.
  static void create(Sql sql) throws SQLException {
    for (String statement : TABLES.split(";", -1)) {
      sql.run(statement);
    }
    sql.update("INSERT INTO z3ed_store VALUES (?)", VERSION);
  }
}
