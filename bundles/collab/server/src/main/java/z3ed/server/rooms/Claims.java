package z3ed.server.rooms;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import z3ed.server.store.Log;
import z3ed.server.store.Store;

/// Which server has each room open, so that servers which share a store never each have a part of
/// one. A claim is an empty log whose charter names the server. Its methods block.
record Claims(Store store) {
  private static final String PREFIX = "open:";

  /// Whether another server that still runs has it open.
  boolean isElsewhere(String room) {
    return find(room).filter(this::isAnothers).isPresent();
  }

  private boolean isAnothers(Log claim) {
    return !claim.charter().equals(store.server()) && store.alive(claim.charter()).join();
  }

  Optional<Log> find(String room) {
    return store.find(PREFIX + room).join();
  }

  /// For a room that is not open here. Returns the claim's id, which no other will ever have.
  long take(String room) {
    while (true) {
      Optional<Log> made = store.create(PREFIX + room, store.server(), List.of()).join();
      if (made.isPresent()) {
        return made.get().id();
      }
      Optional<Log> held = find(room);
      if (held.filter(this::isAnothers).isPresent()) {
        throw Rooms.elsewhere(room);
      }
      held.ifPresent(left -> store.delete(left.id()).join());
    }
  }

  /// It never fails: what cannot be given up now is left for [#releaseUnless].
  void release(long claim) {
    store.delete(claim).exceptionally(_ -> false).join();
  }

  /// Gives up this server's claims on rooms that are not `open`.
  void releaseUnless(Predicate<String> open) {
    for (Log log : store.list().join()) {
      if (log.code().startsWith(PREFIX)
          && log.charter().equals(store.server())
          && !open.test(log.code().substring(PREFIX.length()))) {
        release(log.id());
      }
    }
  }

  /// Takes a room from whichever server has it. True if that is another, which still runs.
  boolean revoke(String room) {
    Optional<Log> held = Requests.isCode(room) ? find(room) : Optional.empty();
    boolean open = held.filter(this::isAnothers).isPresent();
    held.ifPresent(claim -> store.delete(claim.id()).join());
    return open;
  }
}
