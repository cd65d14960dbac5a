package z3ed.server.rooms;

import com.fasterxml.jackson.databind.node.ObjectNode;
import z3ed.api.store.Json;
import z3ed.server.core.Connection;
import z3ed.server.core.Refusal;

/// A socket in a room. Who it is was settled when it entered, whatever its frames say.
final class Occupant {
  final Room room;
  final Connection connection;
  final String id;
  final String resumeToken;
  private final String name;
  private final String color;
  private boolean moved;

  Occupant(Room room, Connection connection, Requests.Knock knock, String resumeToken) {
    this.room = room;
    this.connection = connection;
    this.resumeToken = resumeToken;
    id = knock.userId();
    name = knock.user();
    color = knock.color();
  }

  ObjectNode json() {
    return Json.object()
        .put("id", id)
        .put("name", name)
        .put("color", color)
        .put("active", true)
        .put("last_activity", connection.lastFrame());
  }

  synchronized void send(byte[] frame) {
    if (!moved) {
      connection.send(frame);
    }
  }

  /// Its socket is about to be welcomed elsewhere, after which this room's changes would be taken
  /// for that one's.
  synchronized void moveOn() {
    moved = true;
  }

  /// Says why, and hangs up.
  synchronized void dismiss(String code, String reason) {
    if (!moved) {
      connection.send(new Refusal(code, reason).frame(null));
      connection.close(1000, code);
    }
  }
}
