package z3ed.server.hub;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.server.core.Frames;
import z3ed.server.store.Entry;

/// An event in a session's log, encoded once for all who are sent it.
final class Fact {
  final long seq;
  final Kind kind;
  final ObjectNode payload;

  /// What only servers see, or a missing node.
  final JsonNode note;

  final byte[] frame;

  private Fact(long seq, Kind kind, ObjectNode payload, JsonNode note, byte[] frame) {
    this.seq = seq;
    this.kind = kind;
    this.payload = payload;
    this.note = note;
    this.frame = frame;
  }

  static Fact of(long seq, Kind kind, ObjectNode payload, JsonNode note) {
    payload.put("timestamp", System.currentTimeMillis()).put("seq", seq);
    return new Fact(seq, kind, payload, note, Frames.encode(Frames.of(kind.type, payload)));
  }

  static Fact of(Entry entry) {
    byte[] frame = entry.body().toArray();
    ObjectNode json = Frames.decode(frame);
    return new Fact(
        entry.seq(),
        Kind.valueOf(json.path("type").asText().toUpperCase(Locale.ROOT)),
        json.withObjectProperty("payload"),
        entry.note().isEmpty()
            ? MissingNode.getInstance()
            : Frames.decode(entry.note().getBytes(UTF_8)),
        frame);
  }

  Entry entry(@Nullable String request) {
    return new Entry(
        seq, Bytes.copyOf(frame), note.isMissingNode() ? "" : note.toString(), request);
  }

  String by() {
    return payload.path(kind.by).asText();
  }

  String id() {
    return payload.path(kind.id).asText();
  }

  long time() {
    return payload.path("timestamp").asLong();
  }
}
