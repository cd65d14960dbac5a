package z3ed.server.rooms;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import z3ed.api.store.Json;
import z3ed.server.store.Log;
import z3ed.server.store.Store;

/// Saved rooms, each a log in the store under a code that no session can have. Its methods block.
record Archive(Store store, boolean enabled) {
  private static final String PREFIX = "room:";

  Optional<Log> log(String room) {
    return enabled && Requests.isCode(room) ? store.find(PREFIX + room).join() : Optional.empty();
  }

  Optional<Charter> find(String room) {
    return log(room).map(Archive::charter);
  }

  /// Nothing if another has just made it.
  Optional<Charter> create(String room, String name, String passwordHash, int mostLogs) {
    if (!enabled) {
      return Optional.of(new Charter(name, passwordHash, OptionalLong.empty()));
    } else if (store.list().join().stream().filter(log -> log.code().startsWith(PREFIX)).count()
        >= mostLogs) {
      throw Rooms.tooMany();
    }
    String charter = Json.object().put("name", name).put("password_hash", passwordHash).toString();
    return store.create(PREFIX + room, charter, List.of()).join().map(Archive::charter);
  }

  boolean delete(String room) {
    return log(room).map(log -> store.delete(log.id()).join()).orElse(false);
  }

  private static Charter charter(Log log) {
    JsonNode json = Json.parse(log.charter(), log.code());
    return new Charter(
        json.path("name").asText(), json.path("password_hash").asText(), OptionalLong.of(log.id()));
  }
}
