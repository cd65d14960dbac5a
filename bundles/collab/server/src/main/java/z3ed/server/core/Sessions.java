package z3ed.server.core;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/// The sessions as an operator sees them. Each method blocks, and ignores the case of a code.
public interface Sessions {
  /// A session, and how many `connections` it has on this server.
  record Summary(
      String id,
      String code,
      String name,
      String host,
      long createdAt,
      boolean aiEnabled,
      int connections) {}

  record User(String username, long joinedAt, long lastSeen) {}

  /// How many have a socket on this server. This one does not block.
  int active();

  List<Summary> list();

  /// Nothing if there is no such session.
  Optional<List<User>> users(String code);

  /// Tells the members why, closes their sockets and removes the session. False if there is none.
  boolean close(String code, String reason);

  /// The same for one member.
  boolean kick(String code, String username, String reason);

  /// Chats as `ADMIN`, and returns to how many members.
  OptionalInt broadcast(String code, String message, String messageType);
}
