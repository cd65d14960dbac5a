package z3ed.server.rooms;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import z3ed.api.store.Json;
import z3ed.server.core.Frames;
import z3ed.server.core.Refusal;
import z3ed.server.core.Secrets;
import z3ed.server.store.Log;

/// An open room. Its lock puts arrivals and changes in one order, and is held while the store
/// writes, so an event loop never takes it.
final class Room {
  final String code;
  final Charter charter;
  private final ChangeLog changes;
  private final Claims claims;
  private final LongAdder leaves;
  private final Consumer<Room> onEmpty;
  private final List<Occupant> occupants = new CopyOnWriteArrayList<>();
  private OptionalLong claim = OptionalLong.empty();
  private boolean dropped;

  Room(
      String code,
      Charter charter,
      ChangeLog changes,
      Claims claims,
      LongAdder leaves,
      Consumer<Room> onEmpty) {
    this.code = code;
    this.charter = charter;
    this.changes = changes;
    this.claims = claims;
    this.leaves = leaves;
    this.onEmpty = onEmpty;
  }

  List<Occupant> occupants() {
    return occupants;
  }

  Optional<Occupant> occupant(String id) {
    return occupants.stream().filter(occupant -> occupant.id.equals(id)).findFirst();
  }

  /// Sends the newcomer `welcome`, completed. False if the room has ended meanwhile.
  ///
  /// @param former who the same socket has been so far, here or in another room
  synchronized boolean admit(
      Occupant newcomer,
      Optional<Occupant> former,
      String resumeToken,
      ObjectNode welcome,
      int most) {
    if (dropped || (claim.isPresent() && confirm().isEmpty())) {
      return false;
    }
    try {
      List<Occupant> others =
          occupants.stream()
              .filter(other -> !other.connection.equals(newcomer.connection))
              .toList();
      Optional<Occupant> holder = occupant(newcomer.id).filter(others::contains);
      if (holder
          .filter(old -> old.connection.isOpen() && !Secrets.same(old.resumeToken, resumeToken))
          .isPresent()) {
        throw new Refusal("name_taken", "user_id %s is already in use".formatted(newcomer.id));
      } else if (holder.isEmpty() && others.size() >= most) {
        throw new Refusal("full", "Room %s is full".formatted(code));
      } else if (claim.isEmpty()) {
        claim = OptionalLong.of(claims.take(code));
      }
      changes.catchUp(missed -> relay(missed, null));
      former.ifPresent(Occupant::moveOn);
      occupants.retainAll(others);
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

  synchronized void remove(Occupant occupant) {
    if (occupants.remove(occupant)) {
      leaves.increment();
      tellUsers();
      dropIfEmpty();
    }
  }

  synchronized void change(Occupant author, ObjectNode change) {
    if (!occupants.contains(author) || confirm().isEmpty()) {
      throw Rooms.notFound(code);
    }
    changes.append(change, missed -> relay(missed, null));
    relay(change, author);
  }

  /// Its claim, if that is still good. If not, another server may have opened the room, so it ends
  /// here.
  private Optional<Log> confirm() {
    Optional<Log> held = claims.find(code).filter(log -> log.id() == claim.orElseThrow());
    if (held.isEmpty()) {
      end("Room %s was closed, or has moved to another server".formatted(code));
    }
    return held;
  }

  /// Ends it if it is no longer this server's, and else keeps it from expiring.
  synchronized void renew(Instant due) {
    if (!dropped
        && claim.isPresent()
        && confirm().filter(held -> held.touched().isBefore(due)).isPresent()) {
      charter.log().ifPresent(log -> claims.store().touch(log).join());
      claims.store().touch(claim.getAsLong()).join();
    }
  }

  /// Dismisses everyone. They are out before they hear of it.
  synchronized void end(String reason) {
    List<Occupant> all = List.copyOf(occupants);
    occupants.clear();
    leaves.add(all.size());
    dropIfEmpty();
    all.forEach(occupant -> occupant.dismiss("closed", reason));
  }

  private void relay(ObjectNode change, @Nullable Occupant author) {
    tell(change.put("room", code).without("recorded_at"), author);
  }

  /// Returns how many were told.
  int tell(ObjectNode frame, @Nullable Occupant except) {
    byte[] bytes = Frames.encode(frame);
    List<Occupant> told = occupants.stream().filter(occupant -> !occupant.equals(except)).toList();
    told.forEach(occupant -> occupant.send(bytes));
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
    if (occupants.isEmpty() && !dropped) {
      dropped = true;
      claim.ifPresent(claims::release);
      onEmpty.accept(this);
    }
  }
}
