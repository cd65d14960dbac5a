package z3ed.server.store;

import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;
import org.sqlite.SQLiteDataSource;

/// A way into a store's tables, behind its server's back.
public record Inspector(DataSource source) {
  public static Inspector sqlite(Path file) {
    var source = new SQLiteDataSource();
    source.setUrl("jdbc:sqlite:" + file);
    return new Inspector(source);
  }

  public static Inspector postgres(String url) {
    var source = new PGSimpleDataSource();
    source.setUrl(url);
    return new Inspector(source);
  }

  public void run(String statement) throws SQLException {
    try (var sql = new Sql(source.getConnection())) {
      sql.run(statement);
    }
  }

  public long number(String query) throws SQLException {
    try (var sql = new Sql(source.getConnection())) {
      return sql.query(query, row -> row.getLong(1)).getFirst();
    }
  }

  /// As if that many had gone by since each log was last used.
  public void passDays(int days) throws SQLException {
    run("UPDATE logs SET touched = touched - " + Duration.ofDays(days).toMillis());
  }
}
