package z3ed.server.rooms;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import z3ed.api.Text;
import z3ed.api.store.Json;
import z3ed.server.core.Names;
import z3ed.server.core.Refusal;

/// Reads clients' frames. Nothing is relayed but what is built here, from checked fields.
final class Requests {
  private static final int LONGEST_CHANGE = 1024;
  private static final int LARGEST_ROM = 8 << 20;
  private static final Pattern CODE = Pattern.compile("[A-Za-z0-9]{1,64}");

  /// A `create` or a `join`. What was not sent is empty.
  record Knock(
      String room,
      String user,
      String userId,
      String color,
      String name,
      String password,
      String token,
      String resumeToken) {}

  private Requests() {}

  static Knock knock(ObjectNode frame, String version) {
    var knock =
        new Knock(
            text(frame, "room", 256, ""),
            text(frame, "user", 64, ""),
            text(frame, "user_id", 64, ""),
            text(frame, "color", 32, "#4ECDC4"),
            text(frame, "name", 128, "YAZE Session"),
            text(frame, "password", 1024, ""),
            text(frame, "token", 512, ""),
            text(frame, "resume_token", 128, ""));
    // The browser build sends none.
    String theirs = text(frame, "protocol_version", 32, version);
    if (knock.room().isEmpty() || knock.user().isEmpty() || knock.userId().isEmpty()) {
      throw Refusal.invalid("room, user, and user_id are required");
    } else if (!major(theirs).equals(major(version))) {
      throw Refusal.invalid(
          "protocol_version mismatch (server %s, client %s)".formatted(version, theirs));
    }
    requireCode(knock.room());
    if (Stream.of(Names.checked("user", knock.user()), Names.checked("user_id", knock.userId()))
        .anyMatch(name -> Names.alike(name, Names.ADMIN))) {
      throw new Refusal("name_taken", "The name ADMIN is reserved");
    }
    return knock;
  }

  static void requireCode(String room) {
    if (!isCode(room)) {
      throw Refusal.invalid("room must be at most 64 letters and digits");
    }
  }

  static boolean isCode(String room) {
    return CODE.matcher(room).matches();
  }

  private static String major(String version) {
    return version.replaceFirst("\\..*", "");
  }

  /// The room that a `change` or a `cursor` claims to be for.
  static String room(ObjectNode frame, String type) {
    String room = text(frame, "room", 256, "");
    if (room.isEmpty() || text(frame, "user_id", 64, "").isEmpty()) {
      throw Refusal.invalid("room and user_id are required for " + type);
    }
    return room;
  }

  static ObjectNode change(ObjectNode frame, Occupant from) {
    ObjectNode change = Json.object().put("type", "change").put("user_id", from.id);
    JsonNode offset = frame.path("offset");
    if (!isBelow(offset, LARGEST_ROM)) {
      throw Refusal.invalid("offset must be a whole number from 0 to " + (LARGEST_ROM - 1));
    }
    change.set("offset", offset);
    for (String field : List.of("old_data", "new_data")) {
      JsonNode data = frame.path(field);
      if (!data.isArray()
          || data.size() > LONGEST_CHANGE
          || !data.valueStream().allMatch(value -> isBelow(value, 256))) {
        throw Refusal.invalid(
            "%s must be at most %d numbers from 0 to 255".formatted(field, LONGEST_CHANGE));
      }
      change.set(field, data);
    }
    long now = System.currentTimeMillis();
    return number(frame, "timestamp", change.put("timestamp", now).put("recorded_at", now));
  }

  static ObjectNode cursor(ObjectNode frame, Occupant from) {
    ObjectNode cursor =
        Json.object()
            .put("type", "cursor")
            .put("room", from.room.code)
            .put("user_id", from.id)
            .put("editor", text(frame, "editor", 64, ""))
            .put("x", 0)
            .put("y", 0);
    List.of("x", "y", "map_id").forEach(field -> number(frame, field, cursor));
    return cursor;
  }

  private static boolean isBelow(JsonNode value, int limit) {
    return value.isInt() && value.intValue() >= 0 && value.intValue() < limit;
  }

  /// Copies a field, if it was sent.
  private static ObjectNode number(ObjectNode frame, String field, ObjectNode copy) {
    if (!frame.hasNonNull(field)) {
      return copy;
    }
    JsonNode value = frame.get(field);
    if (!value.isNumber() || !Double.isFinite(value.doubleValue())) {
      throw Refusal.invalid(field + " must be a number");
    }
    return copy.set(field, value);
  }

  private static String text(ObjectNode frame, String field, int longest, String fallback) {
    if (!frame.hasNonNull(field)) {
      return fallback;
    }
    String text = frame.get(field).textValue();
    if (text == null || text.length() > longest || !Text.oneLine(text).equals(text)) {
      throw Refusal.invalid("%s must be a line of at most %d characters".formatted(field, longest));
    }
    return text.isEmpty() ? fallback : text;
  }
}
