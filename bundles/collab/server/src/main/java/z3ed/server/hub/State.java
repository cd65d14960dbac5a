package z3ed.server.hub;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import z3ed.server.core.Refusal;
import z3ed.session.api.Decision;

/// A session as its log leaves it. It does not change, so a draft that is not committed is simply
/// forgotten.
///
/// @param bytes how much is stored
/// @param host the member who has the host's rights, or empty
/// @param hostToken the digest of the token with which the first host can take them back, or empty
/// @param members by name, in the order in which they joined
record State(
    long seq,
    long bytes,
    String head,
    String host,
    String hostToken,
    Map<String, Member> members,
    Map<String, Motion> motions,
    Map<String, Bulk> snapshots) {
  /// One seat.
  ///
  /// @param token its digest
  /// @param server the one whose socket a plain member lasts by, or empty for a z3ed member
  record Member(String name, String token, String server, long joinedAt) {
    boolean isPlain() {
      return !server.isEmpty();
    }
  }

  /// A shared proposal. It is `pending`, `accepted`, `rejected` or `applied`.
  ///
  /// @param seq that of the event that shared it
  record Motion(long seq, String status, Map<String, Boolean> votes) {
    static final String PENDING = "pending";

    /// Clients have two words for one thing.
    static String meaning(String status) {
      return status.equals("approved") ? "accepted" : status;
    }

    boolean isOpen() {
      return status.equals(PENDING);
    }
  }

  static State start(Terms terms) {
    return new State(0, 0, terms.baseHash(), "", "", Map.of(), Map.of(), Map.of());
  }

  State after(Fact fact) {
    String head = this.head;
    String host = this.host;
    String hostToken = this.hostToken;
    Map<String, Member> members = this.members;
    Map<String, Motion> motions = this.motions;
    Map<String, Bulk> snapshots = this.snapshots;
    switch (fact.kind) {
      case PARTICIPANT_JOINED -> {
        String token = fact.note.path("token").asText();
        members =
            with(
                members,
                fact.by(),
                new Member(fact.by(), token, fact.note.path("server").asText(), fact.time()));
        hostToken = fact.seq == 1 ? token : hostToken;
        host = token.equals(hostToken) ? fact.by() : Decision.host(host, members.keySet());
      }
      case PARTICIPANT_LEFT -> {
        Member gone = requireNonNull(members.get(fact.by()));
        // A plain host who only lost the socket may come back with the token.
        if (gone.token().equals(hostToken) && (!gone.isPlain() || fact.note.has("reason"))) {
          hostToken = "";
        }
        members = without(members, gone.name());
        host = Decision.host(host, members.keySet());
        motions = new LinkedHashMap<>(motions);
        motions.replaceAll((_, motion) ->
            motion.votes().containsKey(gone.name())
                ? new Motion(motion.seq(), motion.status(), without(motion.votes(), gone.name()))
                : motion);
      }
      case ROM_SYNC ->
          head = fact.payload.has("base_hash") ? fact.payload.path("rom_hash").asText() : head;
      case SNAPSHOT_SHARED ->
          snapshots = with(snapshots, fact.id(), Bulk.of(fact.note).orElseThrow());
      case PROPOSAL_SHARED ->
          motions = with(motions, fact.id(), new Motion(fact.seq, Motion.PENDING, Map.of()));
      case PROPOSAL_VOTE_RECEIVED -> {
        var votes =
            with(motion(fact.id()).votes(), fact.by(), fact.payload.path("approved").asBoolean());
        motions =
            with(motions, fact.id(), new Motion(motion(fact.id()).seq(), Motion.PENDING, votes));
      }
      case PROPOSAL_UPDATED -> {
        String status = Motion.meaning(fact.payload.path("status").asText());
        if (!status.equals(Motion.PENDING)) {
          motions = with(motions, fact.id(), new Motion(motion(fact.id()).seq(), status, Map.of()));
        }
      }
      case CHAT_MESSAGE, AI_RESPONSE -> {}
    }
    long stored = bytes + fact.frame.length + fact.note.path("size").asLong();
    return new State(fact.seq, stored, head, host, hostToken, members, motions, snapshots);
  }

  /// The host's rights go with the seat, and not with the name, which another may take later.
  boolean isHost(Member member) {
    return seats(member) && member.name().equals(host);
  }

  boolean seats(Member member) {
    return member.equals(members.get(member.name()));
  }

  Motion motion(String id) {
    Motion motion = motions.get(id);
    if (motion == null) {
      throw new Refusal("not_found", "Proposal " + id + " not found");
    }
    return motion;
  }

  static <V> Map<String, V> with(Map<String, V> map, String key, V value) {
    var copy = new LinkedHashMap<>(map);
    copy.put(key, value);
    return copy;
  }

  static <V> Map<String, V> without(Map<String, V> map, String key) {
    var copy = new LinkedHashMap<>(map);
    copy.remove(key);
    return copy;
  }
}
