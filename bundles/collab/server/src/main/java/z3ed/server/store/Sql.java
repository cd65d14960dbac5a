package z3ed.server.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;

/// A connection, for one thread, that keeps its prepared statements.
final class Sql implements AutoCloseable {
  interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final Connection connection;
  private final Map<String, PreparedStatement> prepared = new HashMap<>();

  Sql(Connection connection) {
    this.connection = connection;
  }

  Connection connection() {
    return connection;
  }

  /// Runs a statement once, whatever it returns.
  void run(String text) throws SQLException {
    try (var statement = connection.createStatement()) {
      statement.execute(text);
    }
  }

  /// Returns how many rows changed.
  int update(String text, @Nullable Object... values) throws SQLException {
    return bind(text, values).executeUpdate();
  }

  void updateEach(String text, List<@Nullable Object[]> rows) throws SQLException {
    for (@Nullable Object[] values : rows) {
      bind(text, values).addBatch();
    }
    prepare(text).executeBatch();
  }

  <T> List<T> query(String text, Row<T> reader, @Nullable Object... values) throws SQLException {
    try (var rows = bind(text, values).executeQuery()) {
      var found = new ArrayList<T>();
      while (rows.next()) {
        found.add(reader.read(rows));
      }
      return found;
    }
  }

  boolean exists(String text, @Nullable Object... values) throws SQLException {
    return !query(text, _ -> true, values).isEmpty();
  }

  private PreparedStatement bind(String text, @Nullable Object[] values) throws SQLException {
    PreparedStatement statement = prepare(text);
    for (int i = 0; i < values.length; i++) {
      switch (values[i]) {
        case null -> statement.setNull(i + 1, Types.VARCHAR);
        case Bytes bytes -> statement.setBytes(i + 1, bytes.toArray());
        // PostgreSQL refuses a NUL in text, even in a key that is only looked for.
        case String key -> statement.setString(i + 1, key.replace('\0', '\uFFFD'));
        case Object other -> statement.setObject(i + 1, other);
      }
    }
    return statement;
  }

  private PreparedStatement prepare(String text) throws SQLException {
    PreparedStatement statement = prepared.get(text);
    if (statement == null) {
      statement = connection.prepareStatement(text);
      prepared.put(text, statement);
    }
    return statement;
  }

  /// What was not committed is rolled back.
  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException _) {
      // It is broken already, which is as good.
    }
  }
}
