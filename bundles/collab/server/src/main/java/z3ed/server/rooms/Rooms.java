package z3ed.server.rooms;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import z3ed.api.store.Json;
import z3ed.server.core.Connection;
import z3ed.server.core.Limits;
import z3ed.server.core.Names;
import z3ed.server.core.Refusal;
import z3ed.server.core.Secrets;
import z3ed.server.core.Settings;
import z3ed.server.rooms.Requests.Knock;
import z3ed.server.store.Store;

/// This server's rooms, and who may enter them. What an operator does to one blocks.
public final class Rooms {
  /// An open room, and how many `changes` a newcomer is sent.
  public record Summary(
      String code, String name, ArrayNode users, boolean hasPassword, int changes, boolean saved) {}

  /// The memory for the latest changes, of which each room that may be open has an equal share.
  private static final int CHANGES = 32 << 20;

  public final LongAdder joins = new LongAdder();
  public final LongAdder leaves = new LongAdder();
  public final LongAdder timedOut = new LongAdder();
  public final String version;
  public final Tokens tokens;

  private final Archive archive;
  private final Claims claims;
  private final Limits limits;
  private final Secrets secrets;
  private final int mostOpen;
  private final int changesKept;
  private final Map<String, Room> open = new ConcurrentHashMap<>();

  public Rooms(Settings settings, Limits limits, Secrets secrets, Store store) {
    this.limits = limits;
    this.secrets = secrets;
    version = settings.text("PROTOCOL_VERSION").orElse("1.0.0");
    tokens = new Tokens(settings);
    archive = new Archive(store, settings.flag("WASM_STATE_PERSIST", false));
    claims = new Claims(store);
    mostOpen = settings.number("WASM_MAX_ROOMS", 100);
    changesKept = settings.number("WASM_MAX_STATE_EVENTS", 500);
  }

  /// `type` is `create` or `join`. The socket leaves its `former` place only if it gets this one.
  Occupant enter(Connection from, String type, Knock knock, Optional<Occupant> former) {
    String code = knock.room();
    Charter charter = charter(knock, type.equals("create"));
    while (true) {
      Room room =
          open.computeIfAbsent(
              code,
              _ ->
                  new Room(
                      code,
                      charter,
                      new ChangeLog(
                          archive,
                          code,
                          charter.log(),
                          changesKept,
                          Math.min(1 << 20, CHANGES / mostOpen),
                          limits),
                      claims,
                      leaves,
                      empty -> open.remove(code, empty)));
      if (!room.charter.equals(charter)) {
        // It was made while the password was checked, which was therefore not this room's.
        throw exists(code);
      }
      var newcomer = new Occupant(room, from, knock, secrets.token());
      ObjectNode welcome =
          Json.object()
              .put("type", type + "_response")
              .put("success", true)
              .put("session_name", charter.name())
              .put("protocol_version", version)
              .put("resume_token", newcomer.resumeToken);
      if (room.admit(newcomer, former, knock.resumeToken(), welcome, limits.members())) {
        former.ifPresent(this::leave);
        joins.increment();
        return newcomer;
      }
    }
  }

  /// That of the room to enter, which the knock has the password of. Creating a saved room joins
  /// it.
  private Charter charter(Knock knock, boolean create) {
    String code = knock.room();
    Room room = open.get(code);
    if (room != null && create) {
      throw exists(code);
    } else if (room == null && claims.isElsewhere(code)) {
      throw create ? exists(code) : elsewhere(code);
    } else if (room == null && open.size() >= mostOpen) {
      throw tooMany();
    }
    Optional<Charter> found = room == null ? archive.find(code) : Optional.of(room.charter);
    if (found.isEmpty() && create) {
      String hash = knock.password().isEmpty() ? "" : secrets.hash(knock.password()).join();
      return archive
          .create(code, knock.name(), hash, limits.sessions())
          .orElseThrow(() -> exists(code));
    }
    Charter charter = found.orElseThrow(() -> notFound(code));
    if (!charter.passwordHash().isEmpty()
        && !secrets.matches(knock.password(), charter.passwordHash()).join()) {
      throw new Refusal("bad_password", "Invalid session password");
    }
    return charter;
  }

  void leave(Occupant occupant) {
    occupant.room.remove(occupant);
  }

  /// They are out before they hear of it, so that nothing they still send counts.
  void dismiss(Occupant occupant, String code, String reason) {
    leave(occupant);
    occupant.dismiss(code, reason);
  }

  /// Ends the rooms that this server has lost, and keeps the rest from expiring.
  void renew() {
    Instant due = Instant.now().minus(limits.expiry().dividedBy(8));
    open.values().forEach(room -> room.renew(due));
    claims.releaseUnless(open::containsKey);
  }

  static Refusal elsewhere(String code) {
    return new Refusal("elsewhere", "Room %s is open on another server".formatted(code));
  }

  static Refusal notFound(String code) {
    return new Refusal("not_found", "Room %s not found".formatted(code));
  }

  static Refusal tooMany() {
    return new Refusal("full", "The server has too many rooms");
  }

  private static Refusal exists(String code) {
    return new Refusal("exists", "Room %s already exists".formatted(code));
  }

  public boolean areSaved() {
    return archive.enabled();
  }

  public int count() {
    return open.size();
  }

  public int users() {
    return open.values().stream().mapToInt(room -> room.occupants().size()).sum();
  }

  public List<Summary> list() {
    return open.values().stream()
        .map(Room::summary)
        .sorted(Comparator.comparing(Summary::code))
        .toList();
  }

  /// The code that an operator means: as typed, unless only its upper case is an open room's.
  public String code(String typed) {
    String upper = typed.toUpperCase(Locale.ROOT);
    return !open.containsKey(typed) && open.containsKey(upper) ? upper : typed;
  }

  public Optional<Summary> find(String code) {
    return room(code).map(Room::summary);
  }

  /// Dismisses everyone, on any server, and deletes what is saved. False if there is no such room.
  public boolean close(String code, String reason) {
    Optional<Room> room = room(code);
    boolean deleted = archive.delete(code);
    room.ifPresent(found -> found.end(reason));
    return claims.revoke(code) || deleted || room.isPresent();
  }

  public boolean kick(String code, String userId, String reason) {
    Optional<Occupant> found = room(code).flatMap(room -> room.occupant(userId));
    found.ifPresent(occupant -> dismiss(occupant, "kicked", reason));
    return found.isPresent();
  }

  /// Chats as `ADMIN`, and returns to how many.
  public OptionalInt broadcast(String code, String message, String messageType) {
    ObjectNode chat =
        Json.object()
            .put("type", "chat_message")
            .put("sender", Names.ADMIN)
            .put("message", message)
            .put("message_type", messageType)
            .put("timestamp", System.currentTimeMillis());
    return room(code).stream().mapToInt(room -> room.tell(chat, null)).findFirst();
  }

  private Optional<Room> room(String code) {
    return Optional.ofNullable(open.get(code));
  }
}
