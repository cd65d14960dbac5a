package z3ed.server.hub;

import java.util.Locale;

/// The events of a session.
enum Kind {
  PARTICIPANT_JOINED("username", "", false),
  PARTICIPANT_LEFT("username", "", false),
  CHAT_MESSAGE("sender", "message_id", true),
  ROM_SYNC("sender", "sync_id", false),
  SNAPSHOT_SHARED("sender", "snapshot_id", false),
  PROPOSAL_SHARED("sender", "proposal_id", false),
  PROPOSAL_VOTE_RECEIVED("username", "proposal_id", true),
  PROPOSAL_UPDATED("", "proposal_id", true),
  AI_RESPONSE("username", "query_id", true);

  final String type = name().toLowerCase(Locale.ROOT);

  /// The fields that hold its author and its id.
  final String by;

  final String id;

  /// Whether a plain client is sent its own.
  final boolean echoed;

  Kind(String by, String id, boolean echoed) {
    this.by = by;
    this.id = id;
    this.echoed = echoed;
  }
}
