package z3ed.server.store;

import static java.util.Objects.requireNonNullElse;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.postgresql.ds.PGSimpleDataSource;
import z3ed.api.UserError;

/// A database that several servers share. Its URL may hold a password, so neither the URL nor an
/// exception of the driver's leaves this class.
final class Postgres implements Database {
  /// Lost connections, a shutdown, a deadlock, too many connections, our own idle limit, and a
  /// primary that has become a standby.
  private static final Pattern PASSING =
      Pattern.compile("08...|57P0[1235]|40...|53300|25P03|25006");

  private static final String TABLES =
      "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()";

  /// The driver logs a URL that it cannot parse. A logger keeps its level only while it is held.
  private final Logger driverLog = Logger.getLogger("org.postgresql");

  private final PGSimpleDataSource source = new PGSimpleDataSource();
  private final Peers peers = new Peers(this);

  private Postgres(String url) {
    driverLog.setLevel(Level.OFF);
    source.setApplicationName("z3ed");
    source.setSocketTimeout(20);
    source.setTcpKeepAlive(true);
    source.setReWriteBatchedInserts(true);
    // The driver would take `user:password@` for part of the host's name, and say so.
    if (url.matches("[^=]*@.*|[^?]*=.*")) {
      throw malformed();
    }
    try {
      source.setUrl(url);
    } catch (RuntimeException _) {
      throw malformed();
    }
  }

  private static UserError malformed() {
    return UserError.usage("the database's URL is not one that PostgreSQL's driver reads")
        .hint("write jdbc:postgresql://HOST:PORT/DATABASE?user=NAME&password=SECRET");
  }

  static Database open(String url) {
    var database = new Postgres(url);
    try (Sql sql = database.connect()) {
      sql.connection().setAutoCommit(false);
      // Servers that start together take turns.
      sql.run("SELECT pg_advisory_xact_lock(hashtext('z3ed_store'))");
      String remedy = "name an empty database, or an empty schema with currentSchema=NAME";
      if (!Schema.isPresent(sql, TABLES, "the PostgreSQL database", remedy)) {
        Schema.create(sql);
      }
      sql.connection().commit();
      database.peers.start();
      return database;
    } catch (SQLException e) {
      throw database.explain(e);
    }
  }

  @Override
  public String kind() {
    return "postgresql";
  }

  @Override
  public String server() {
    return peers.self();
  }

  @Override
  public Sql connect() throws SQLException {
    var sql = new Sql(source.getConnection());
    try {
      sql.connection().setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
      // A server that freezes in a transaction must not keep its sessions locked.
      sql.run("SET idle_in_transaction_session_timeout = '10s'");
      sql.run(
          "SELECT set_config('synchronous_commit', 'on', false)"
              + " WHERE current_setting('synchronous_commit') = 'off'");
      return sql;
    } catch (SQLException e) {
      sql.close();
      throw e;
    }
  }

  @Override
  public boolean isPassing(SQLException failure) {
    return PASSING.matcher(requireNonNullElse(failure.getSQLState(), "")).matches();
  }

  @Override
  public UserError explain(SQLException failure) {
    // A batch's own message, and the lines after the first, quote what members sent.
    SQLException cause = requireNonNullElse(failure.getNextException(), failure);
    String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    for (String secret :
        Stream.of(source.getPassword(), source.getSslPassword())
            .filter(text -> text != null && !text.isEmpty())
            .toList()) {
      reason = reason.replace(secret, "***");
    }
    // After a mistyped separator, the password is part of the user's name.
    return new UserError(
        "cannot use the PostgreSQL database: " + reason.replaceAll("(?i)(password=).*", "$1***"));
  }

  @Override
  public void announce(Sql sql, Collection<Long> logs) throws SQLException {
    peers.announce(sql, logs);
  }

  @Override
  public void listen(Store.Listener listener) {
    peers.listen(listener);
  }

  @Override
  public boolean alive(Sql sql, String server) throws SQLException {
    return sql.exists("SELECT 1 FROM servers WHERE id = ?", server);
  }

  @Override
  public void close() {
    peers.close();
  }
}
