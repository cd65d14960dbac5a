package z3ed.local;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.session.api.Event;

/// An event's file, which is written once and named for its `hash`.
///
/// @param after the hashes of the latest notes that its author had seen, or of the charter
/// @param among for a vote or a departure, the members whom its author knew of
/// @param subject the hash of the picture that it shows, the token of the seat that it takes or
///   that it votes or departs from, or empty
record Note(String hash, List<String> after, Event event, List<String> among, String subject) {
  static final int LIMIT = 8 * RomBytes.MIB;
  private static final Pattern ID = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");
  private static final long YEAR_10000 = 253_402_300_800_000L;

  /// The start of a note, to which its type's own fields are added.
  static ObjectNode draft(String type, String by) {
    return Fields.blank()
        .put("type", type)
        .put("id", UUID.randomUUID().toString())
        .put("by", by)
        .put("time", System.currentTimeMillis());
  }

  static Note parse(Bytes content, Object file) {
    Fields fields = Fields.of(content, file);
    List<String> after = fields.texts("after", Fields.HASH);
    if (after.isEmpty()) {
      throw fields.invalid("after");
    }
    Event event = event(fields);
    return new Note(
        content.sha256(),
        after.stream().distinct().toList(),
        event,
        needsSeat(event) ? fields.texts("among", Fields.NAME) : List.of(),
        event instanceof Event.Shown
            ? fields.text("picture", Fields.HASH)
            : event instanceof Event.Joined || needsSeat(event)
                ? fields.text("seat", Fields.HASH)
                : "");
  }

  /// Whether it counts only if its author still holds their name.
  static boolean needsSeat(Event event) {
    return event instanceof Event.Voted
        || event instanceof Event.Left
        || event instanceof Event.Removed;
  }

  private static Event event(Fields fields) {
    String id = fields.text("id", ID);
    String by = fields.text("by", Fields.NAME);
    Instant time = Instant.ofEpochMilli(fields.get("time", Note::isTime).asLong());
    return switch (fields.text("type")) {
      case "joined" -> new Event.Joined(by, time, false);
      case "left" -> new Event.Left(by, time);
      case "removed" -> new Event.Removed(by, time, fields.text("member", Fields.NAME));
      case "said" -> new Event.Said(by, time, id, fields.text("text"), "chat");
      case "shown" -> new Event.Shown(by, time, id, fields.text("kind"));
      case "synced" ->
          new Event.Synced(
              by,
              time,
              id,
              fields.text("base_hash", Fields.HASH_OR_NONE),
              fields.text("rom_hash", Fields.HASH),
              fields.base64("patch"),
              fields.text("description"),
              fields.text("proposal_id"));
      case "proposed" -> new Event.Proposed(by, time, id, fields.get("data", _ -> true));
      case "voted" ->
          new Event.Voted(
              by,
              time,
              fields.text("proposal_id", ID),
              fields.get("approved", JsonNode::isBoolean).asBoolean());
      default -> throw fields.invalid("type");
    };
  }

  private static boolean isTime(JsonNode time) {
    return time.canConvertToLong() && time.asLong() >= 0 && time.asLong() < YEAR_10000;
  }
}
