package z3ed.server.store;

import java.sql.SQLException;
import java.util.Collection;
import z3ed.api.UserError;

/// What differs between one database and another.
interface Database extends AutoCloseable {
  String kind();

  String server();

  Sql connect() throws SQLException;

  /// Whether trying again on a new connection may help.
  boolean isPassing(SQLException failure);

  /// The failure in words that are safe to show.
  UserError explain(SQLException failure);

  /// Tells other servers, if and when the transaction commits, that `logs` have changed.
  void announce(Sql sql, Collection<Long> logs) throws SQLException;

  void listen(Store.Listener listener);

  boolean alive(Sql sql, String server) throws SQLException;

  @Override
  void close();
}
