package z3ed.server.hub;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import z3ed.api.store.Json;
import z3ed.server.core.Limits;
import z3ed.server.core.Names;
import z3ed.server.core.Refusal;

/// The events that one request would add to a session, by the session's rules. Each method throws a
/// [Refusal] for what they do not allow.
final class Draft {
  private static final int MOST_PROPOSALS = 2000;
  private static final int MOST_SNAPSHOTS = 2000;

  final Terms terms;
  private final Limits limits;
  private final List<Fact> facts = new ArrayList<>(1);
  private State state;

  Draft(Terms terms, Limits limits, State state) {
    this.terms = terms;
    this.limits = limits;
    this.state = state;
  }

  State state() {
    return state;
  }

  List<Fact> facts() {
    return facts;
  }

  void requireSeat(State.Member member) {
    if (!state.seats(member)) {
      throw outside();
    }
  }

  static Refusal outside() {
    return new Refusal("not_in_session", "Not in a session");
  }

  /// `token` is a digest, and `server` is empty for a z3ed member.
  void join(String name, String token, String server) {
    if (Names.alike(name, Names.ADMIN)
        || state.members().keySet().stream().anyMatch(other -> Names.alike(name, other))) {
      throw new Refusal("name_taken", "Username " + name + " is already in use");
    }
    requireRoom(state.members().size(), limits.members(), "members");
    ObjectNode payload = Json.object().put("username", name);
    ArrayNode names = payload.putArray("participants");
    state.members().keySet().forEach(names::add);
    names.add(name);
    if (token.equals(state.hostToken())) {
      payload.put("host", name);
    }
    add(Kind.PARTICIPANT_JOINED, payload, Json.object().put("token", token).put("server", server));
  }

  /// With a `reason`, the member is told it and cut off.
  void leave(State.Member member, @Nullable String reason) {
    if (state.seats(member)) {
      unseat(member, Json.object(), reason);
      state.motions().keySet().forEach(this::count);
    }
  }

  void remove(State.Member host, String name) {
    State.Member member = state.members().get(name);
    if (!state.isHost(host)) {
      throw new Refusal("forbidden", "Only the host can remove a member");
    } else if (member == null) {
      throw new Refusal("not_found", "Member " + name + " not found");
    }
    unseat(member, Json.object().put("removed_by", host.name()), "Removed by the host");
    state.motions().keySet().forEach(this::count);
  }

  /// For a plain member whose server stopped or failed. That is nobody's choice, so it decides
  /// nothing.
  void lose(State.Member member) {
    if (state.seats(member)) {
      unseat(member, Json.object(), null);
    }
  }

  private void unseat(State.Member member, ObjectNode payload, @Nullable String reason) {
    payload.put("username", member.name());
    State.without(state.members(), member.name())
        .keySet()
        .forEach(payload.putArray("participants")::add);
    append(
        Kind.PARTICIPANT_LEFT,
        payload,
        reason == null ? MissingNode.getInstance() : Json.object().put("reason", reason));
  }

  void chat(String sender, String message, String type, @Nullable JsonNode metadata) {
    ObjectNode payload =
        Json.object().put("sender", sender).put("message", message).put("message_type", type);
    payload.set("metadata", metadata);
    add(Kind.CHAT_MESSAGE, payload.put("message_id", newId()), MissingNode.getInstance());
  }

  /// A sync that has a `base_hash` in the log is a link of the chain.
  void sync(ObjectNode payload, JsonNode note) {
    JsonNode base = payload.get("base_hash");
    if (base == null && !terms.strict()) {
      payload.put("base_hash", state.head());
    } else if (base != null && !base.asText().equals(state.head())) {
      throw new Refusal("stale_head", "The session's ROM has changed since base_hash");
    }
    add(Kind.ROM_SYNC, payload.put("sync_id", newId()), note);
  }

  void show(ObjectNode payload, JsonNode note) {
    requireRoom(state.snapshots().size(), MOST_SNAPSHOTS, "snapshots");
    add(Kind.SNAPSHOT_SHARED, payload.put("snapshot_id", newId()), note);
  }

  void propose(ObjectNode payload, JsonNode note) {
    requireRoom(state.motions().size(), MOST_PROPOSALS, "proposals");
    add(
        Kind.PROPOSAL_SHARED,
        payload.put("proposal_id", newId()).put("status", State.Motion.PENDING),
        note);
  }

  void vote(State.Member member, String id, boolean approved) {
    State.Motion motion = state.motion(id);
    if (!motion.isOpen()) {
      throw decided(id, motion);
    }
    ObjectNode payload =
        Json.object()
            .put("proposal_id", id)
            .put("username", member.name())
            .put("approved", approved);
    State.with(motion.votes(), member.name(), approved).forEach(payload.putObject("votes")::put);
    add(Kind.PROPOSAL_VOTE_RECEIVED, payload, MissingNode.getInstance());
    count(id);
  }

  /// A verdict stands: all that can follow it is `applied`, after `accepted`.
  void update(State.Member member, String id, String status) {
    if (!state.isHost(member)) {
      throw new Refusal("forbidden", "Only the host can update a proposal");
    }
    State.Motion motion = state.motion(id);
    String meaning = State.Motion.meaning(status);
    if (!List.of(State.Motion.PENDING, "accepted", "rejected", "applied").contains(meaning)) {
      throw Refusal.invalid("status must be pending, accepted, approved, rejected or applied");
    }
    boolean applies = motion.status().equals("accepted") && meaning.equals("applied");
    if (!motion.isOpen() && !motion.status().equals(meaning) && !applies) {
      throw decided(id, motion);
    }
    add(Kind.PROPOSAL_UPDATED, status(id, status), MissingNode.getInstance());
  }

  void answer(String username, String query, String response) {
    ObjectNode payload =
        Json.object()
            .put("query_id", newId())
            .put("username", username)
            .put("query", query)
            .put("response", response);
    add(Kind.AI_RESPONSE, payload, MissingNode.getInstance());
  }

  private void count(String id) {
    State.Motion motion = state.motion(id);
    if (motion.isOpen()) {

      terms
          .decision()
          .verdict(motion.votes(), state.members().keySet(), state.host())
          .ifPresent(accepted ->
              append(
                  Kind.PROPOSAL_UPDATED,
                  status(id, accepted ? "accepted" : "rejected"),
                  MissingNode.getInstance()));
    }
  }

  private static ObjectNode status(String id, String status) {
    return Json.object().put("proposal_id", id).put("status", status);
  }

  private static Refusal decided(String id, State.Motion motion) {
    return new Refusal("decided", "Proposal " + id + " is already " + motion.status());
  }

  private static String newId() {
    return UUID.randomUUID().toString();
  }

  private static void requireRoom(long count, long most, String what) {
    if (count >= most) {
      throw new Refusal("full", "Session is full (max %d %s)".formatted(most, what));
    }
  }

  private void add(Kind kind, ObjectNode payload, JsonNode note) {
    requireRoom(state.seq(), limits.events(), "events");
    requireRoom(state.bytes() + note.path("size").asLong(), limits.sessionBytes(), "bytes");
    append(kind, payload, note);
  }

  /// Even in a full session, members can leave, and that can decide a proposal.
  private void append(Kind kind, ObjectNode payload, JsonNode note) {
    Fact fact = Fact.of(state.seq() + 1, kind, payload, note);
    facts.add(fact);
    state = state.after(fact);
  }
}
