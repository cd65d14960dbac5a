package z3ed.server.http;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import z3ed.api.store.Json;
import z3ed.server.core.Metrics;
import z3ed.server.core.Refusal;
import z3ed.server.core.Sessions;
import z3ed.server.rooms.Rooms;

/// What an operator can see and do. Under `/admin/sessions`, a code that is no session's is a
/// room's.
record Admin(Sessions sessions, Rooms rooms, Metrics metrics) {
  private static final int LONGEST_TEXT = 8_000;
  private static final int YEAR = 365 * 24 * 3600;

  /// `path` starts with `admin`.
  ObjectNode answer(String method, List<String> path, ObjectNode body) {
    var shape = new ArrayList<>(path);
    int codeAt = path.indexOf("wasm") == 1 ? 3 : 2;
    String code = path.size() > codeAt ? shape.set(codeAt, ":code") : "";
    String user = path.size() > codeAt + 2 ? shape.set(codeAt + 2, ":user") : "";
    return switch (method + " /" + String.join("/", shape)) {
      case "GET /admin/sessions" -> everything();
      case "GET /admin/sessions/:code/users" -> users(code);
      case "DELETE /admin/sessions/:code" ->
          close(code, text(body, "reason").orElse("Session closed by admin"));
      case "DELETE /admin/sessions/:code/users/:user" ->
          kick(code, user, text(body, "reason").orElse("Removed by admin"));
      case "POST /admin/sessions/:code/broadcast" -> broadcast(code, body, true);
      case "GET /admin/wasm/rooms" -> allRooms();
      case "DELETE /admin/wasm/rooms/:code" ->
          closeRoom(rooms.code(code), "Room closed by admin", "Room");
      case "POST /admin/wasm/rooms/:code/broadcast" -> broadcast(code, body, false);
      case "POST /admin/wasm/rooms/:code/token" -> token(rooms.code(code), body);
      default -> throw new Refusal("not_found", "Not found");
    };
  }

  private ObjectNode everything() {
    ObjectNode all = Json.object();
    ArrayNode full = all.putArray("sessions");
    for (Sessions.Summary session : sessions.list()) {
      full.addObject()
          .put("id", session.id())
          .put("code", session.code())
          .put("name", session.name())
          .put("host", session.host())
          .put("created_at", session.createdAt())
          .put("ai_enabled", session.aiEnabled() ? 1 : 0)
          .put("active_connections", session.connections())
          .put("type", "full");
    }
    ArrayNode wasm = all.putArray("wasm_rooms");
    rooms.list().forEach(room -> describe(room, wasm).put("type", "wasm"));
    return all.put("total_connections", metrics.connections.get());
  }

  private ObjectNode allRooms() {
    ObjectNode all = Json.object();
    ArrayNode list = all.putArray("rooms");
    for (Rooms.Summary room : rooms.list()) {
      describe(room, list)
          .put("password_protected", room.hasPassword())
          .put("state_events", room.changes())
          .put("persisted", room.saved())
          .set("users", room.users());
    }
    return all.put("total", list.size());
  }

  private static ObjectNode describe(Rooms.Summary room, ArrayNode list) {
    return list.addObject()
        .put("code", room.code())
        .put("name", room.name())
        .put("user_count", room.users().size());
  }

  private ObjectNode users(String code) {
    Optional<List<Sessions.User>> members = sessions.users(code);
    if (members.isEmpty()) {
      Rooms.Summary room = rooms.find(rooms.code(code)).orElseThrow(() -> notFound("Session"));
      return Json.object().put("code", room.code()).put("type", "wasm").set("users", room.users());
    }
    ObjectNode answer = Json.object().put("code", upper(code)).put("type", "full");
    ArrayNode list = answer.putArray("users");
    for (Sessions.User user : members.get()) {
      list.addObject()
          .put("username", user.username())
          .put("joined_at", user.joinedAt())
          .put("last_seen", user.lastSeen());
    }
    return answer;
  }

  private ObjectNode close(String code, String reason) {
    return (sessions.close(code, reason)
            ? done(upper(code))
            : closeRoom(rooms.code(code), reason, "Session"))
        .put("reason", reason);
  }

  private ObjectNode closeRoom(String code, String reason, String kind) {
    if (!rooms.close(code, reason)) {
      throw notFound(kind);
    }
    return done(code);
  }

  private ObjectNode kick(String code, String user, String reason) {
    String room = rooms.code(code);
    boolean member = sessions.kick(code, user, reason);
    if (!member && !rooms.kick(room, user, reason)) {
      throw notFound("User");
    }
    return done(member ? upper(code) : room).put("userId", user).put("reason", reason);
  }

  private ObjectNode broadcast(String code, ObjectNode body, boolean sessionFirst) {
    String message = required(body, "message");
    String type = text(body, "message_type").orElse("admin");
    OptionalInt members =
        sessionFirst ? sessions.broadcast(code, message, type) : OptionalInt.empty();
    if (members.isPresent()) {
      return done(upper(code)).put("recipients", members.getAsInt());
    }
    String room = rooms.code(code);
    return done(room)
        .put(
            "recipients",
            rooms
                .broadcast(room, message, type)
                .orElseThrow(() -> notFound(sessionFirst ? "Session" : "Room")));
  }

  private ObjectNode token(String room, ObjectNode body) {
    String user = required(body, "user_id");
    int seconds = body.hasNonNull("expires_in") ? body.get("expires_in").asInt() : 3600;
    if (seconds < 1 || seconds > YEAR) {
      throw Refusal.invalid("expires_in must be from 1 to %d seconds".formatted(YEAR));
    }
    long expiry = System.currentTimeMillis() + seconds * 1000L;
    return Json.object()
        .put("token", rooms.tokens.issue(room, user, expiry))
        .put("expires_at", expiry);
  }

  private static String required(ObjectNode body, String field) {
    return text(body, field).orElseThrow(() -> Refusal.invalid(field + " required"));
  }

  private static Optional<String> text(ObjectNode body, String field) {
    String text = body.path(field).textValue();
    if (body.hasNonNull(field) && (text == null || text.length() > LONGEST_TEXT)) {
      throw Refusal.invalid(
          "%s must be a text of at most %d characters".formatted(field, LONGEST_TEXT));
    }
    return Optional.ofNullable(text).filter(given -> !given.isBlank());
  }

  private static ObjectNode done(String code) {
    return Json.object().put("success", true).put("code", code);
  }

  private static Refusal notFound(String what) {
    return new Refusal("not_found", what + " not found");
  }

  private static String upper(String code) {
    return code.toUpperCase(Locale.ROOT);
  }
}
