package z3ed.server.rooms;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import z3ed.api.store.Json;
import z3ed.server.core.Frames;
import z3ed.server.core.Refusal;
import z3ed.server.core.Secrets;

/// An open room. Its lock puts arrivals and changes in one order, and is held while the store
/// writes, so an event loop never takes it.
final class Room {
  final String code;
  final Charter charter;
  private final ChangeLog changes;
  private final Consumer<Room> onEmpty;
  private final List<Occupant> occupants = new CopyOnWriteArrayList<>();
  private boolean dropped;

  Room(String code, Charter charter, ChangeLog changes, Consumer<Room> onEmpty) {
    this.code = code;
    this.charter = charter;
    this.changes = changes;
    this.onEmpty = onEmpty;
  }

  List<Occupant> occupants() {
    return occupants;
  }

  Optional<Occupant> occupant(String id) {
    return occupants.stream().filter(occupant -> occupant.id.equals(id)).findFirst();
  }

  /// Sends the newcomer `welcome`, completed. False if the room's last occupant has left meanwhile.
  synchronized boolean admit(Occupant newcomer, String resumeToken, ObjectNode welcome, int most) {
    if (dropped) {
      return false;
    }
    try {
      Optional<Occupant> holder = occupant(newcomer.id);
      if (holder
          .filter(old -> old.connection.isOpen() && !Secrets.same(old.resumeToken, resumeToken))
          .isPresent()) {
        throw new Refusal("name_taken", "user_id %s is already in use".formatted(newcomer.id));
      } else if (holder.isEmpty() && occupants.size() >= most) {
        throw new Refusal("full", "Room %s is full".formatted(code));
      }
      changes.catchUp(missed -> relay(missed, null));
      holder.ifPresent(old -> {
        occupants.remove(old);
        old.dismiss("replaced", "Resumed on another connection");
      });
      changes.copyTo(welcome.putArray("state_log"));
      newcomer.connection.send(welcome);
      occupants.add(newcomer);
      tellUsers();
      return true;
    } finally {
      dropIfEmpty();
    }
  }

  /// False if they had left already.
  synchronized boolean remove(Occupant occupant) {
    boolean removed = occupants.remove(occupant);
    if (removed) {
      tellUsers();
      dropIfEmpty();
    }
    return removed;
  }

  synchronized void change(Occupant author, ObjectNode change) {
    if (!occupants.contains(author)) {
      throw Rooms.notFound(code);
    }
    changes.append(change, missed -> relay(missed, null));
    relay(change, author);
  }

  private void relay(ObjectNode change, @Nullable Occupant author) {
    tell(change.put("room", code).without("recorded_at"), author);
  }

  /// Returns how many were told.
  int tell(ObjectNode frame, @Nullable Occupant except) {
    byte[] bytes = Frames.encode(frame);
    List<Occupant> told = occupants.stream().filter(occupant -> !occupant.equals(except)).toList();
    told.forEach(occupant -> occupant.connection.send(bytes));
    return told.size();
  }

  synchronized Rooms.Summary summary() {
    return new Rooms.Summary(
        code,
        charter.name(),
        users(),
        !charter.passwordHash().isEmpty(),
        changes.count(),
        charter.log().isPresent());
  }

  private ArrayNode users() {
    return Json.object().arrayNode().addAll(occupants.stream().map(Occupant::json).toList());
  }

  private void tellUsers() {
    tell(Json.object().put("type", "users").set("list", users()), null);
  }

  private void dropIfEmpty() {
    if (occupants.isEmpty()) {
      dropped = true;
      onEmpty.accept(this);
    }
  }
}
