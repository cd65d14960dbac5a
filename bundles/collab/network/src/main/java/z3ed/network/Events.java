package z3ed.network;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.session.api.Event;

/// What the server's frames say has happened.
final class Events {
  private Events() {}

  /// Nothing for one that is malformed, or of a kind that this version does not know.
  static Optional<Event> of(Frame frame, String host) {
    Instant time = Instant.ofEpochMilli(frame.number("timestamp"));
    String sender = frame.text("sender");
    String member = frame.text("username");
    String proposal = frame.text("proposal_id");
    Event event =
        switch (frame.type()) {
          case "participant_joined" ->
              new Event.Joined(member, time, frame.text("host").equals(member));
          case "participant_left" ->
              frame.text("removed_by").isEmpty()
                  ? new Event.Left(member, time)
                  : new Event.Removed(frame.text("removed_by"), time, member);
          case "chat_message" ->
              said(frame, sender, time, "message_id", "message", frame.text("message_type"));
          case "ai_response" -> said(frame, member, time, "query_id", "response", "ai");
          case "snapshot_shared" ->
              frame.text("snapshot_id").isEmpty()
                  ? null
                  : new Event.Shown(
                      sender, time, frame.text("snapshot_id"), frame.text("snapshot_type"));
          case "rom_sync" -> link(frame, time);
          case "proposal_shared" ->
              proposal.isEmpty()
                  ? null
                  : new Event.Proposed(
                      sender, time, proposal, frame.payload().path("proposal_data"));
          case "proposal_vote_received" ->
              frame.payload().path("approved").isBoolean()
                  ? new Event.Voted(
                      member, time, proposal, frame.payload().path("approved").asBoolean())
                  : null;
          case "proposal_updated" -> verdict(frame, member.isEmpty() ? host : member, time);
          default -> null;
        };
    return Optional.ofNullable(event).filter(known -> !known.by().isEmpty());
  }

  private static @Nullable Event said(
      Frame frame, String by, Instant time, String id, String text, String kind) {
    return frame.text(text).isEmpty()
        ? null
        : new Event.Said(
            by, time, frame.text(id), frame.text(text), kind.isEmpty() ? "chat" : kind);
  }

  /// One that names no base is no link. One whose patch is unreadable has moved the server's head
  /// all the same, so it stays, and fails when it is applied.
  private static @Nullable Event link(Frame frame, Instant time) {
    return !frame.payload().path("base_hash").isTextual() || frame.text("rom_hash").isEmpty()
        ? null
        : new Event.Synced(
            frame.text("sender"),
            time,
            frame.text("sync_id"),
            frame.text("base_hash"),
            frame.text("rom_hash"),
            frame.bytes("diff_data").orElse(Bytes.EMPTY),
            frame.text("description"),
            frame.text("proposal_id"));
  }

  private static @Nullable Event verdict(Frame frame, String by, Instant time) {
    return switch (frame.text("status")) {
      case "accepted", "approved", "applied" ->
          new Event.Decided(by, time, frame.text("proposal_id"), true);
      case "rejected" -> new Event.Decided(by, time, frame.text("proposal_id"), false);
      default -> null;
    };
  }
}
