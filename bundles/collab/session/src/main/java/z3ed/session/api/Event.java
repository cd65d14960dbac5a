package z3ed.session.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import z3ed.api.Bytes;

/// Something that happened in a session. All its text and bytes are data from outside.
public sealed interface Event {
  /// The member whose doing it is.
  String by();

  Instant time();

  /// A new member.
  ///
  /// @param asHost whether a host who had only lost the socket takes the role back
  record Joined(String by, Instant time, boolean asHost) implements Event {}

  record Left(String by, Instant time) implements Event {}

  /// The host has ended the seat of `member`.
  record Removed(String by, Instant time, String member) implements Event {}

  /// A line of the chat, whose `kind` is such as `chat`, `system` or `ai`.
  record Said(String by, Instant time, String id, String text, String kind) implements Event {}

  /// A picture, whose bytes [Line#picture] gets.
  record Shown(String by, Instant time, String id, String kind) implements Event {}

  /// A link of the chain: a BPS `patch` from the ROM with `baseHash` to the one with `romHash`.
  ///
  /// @param proposalId the shared proposal that it applies, or empty
  record Synced(
      String by,
      Instant time,
      String id,
      String baseHash,
      String romHash,
      Bytes patch,
      String description,
      String proposalId)
      implements Event {}

  record Proposed(String by, Instant time, String id, JsonNode data) implements Event {}

  record Voted(String by, Instant time, String proposalId, boolean approved) implements Event {}

  record Decided(String by, Instant time, String proposalId, boolean accepted) implements Event {}
}
