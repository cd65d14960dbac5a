package z3ed.server.hub;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.store.Json;
import z3ed.server.core.Assistant;
import z3ed.server.core.Frames;
import z3ed.server.core.Limits;
import z3ed.server.core.Refusal;

/// What a member may ask of a session. Those that do not return a future block.
///
/// @param failure what the protocol says of a request that lacks its author
record Acts(Follower place, Request request, String failure) {
  /// Has room for a patch as large as a sync's, and its description.
  private static final int PROPOSAL = Limits.DIFF + (1 << 20);

  private static final int QUERY = 8_000;

  CompletableFuture<Session.Receipt> leave() {
    return place.session.submit(key(), draft -> draft.leave(place.member, null));
  }

  CompletableFuture<Session.Receipt> remove() {
    return submit(draft -> {
      request.require("username required", "username");
      draft.remove(place.member, request.username());
    });
  }

  /// Chat overlaps, so it is checked in its turn, and its refusals keep their order.
  CompletableFuture<Session.Receipt> chat() {
    return submit(draft -> {
      if (!request.has("message")) {
        throw Refusal.invalid(failure);
      }
      requireAuthor("sender");
      JsonNode metadata = request.payload().get("metadata");
      if (metadata != null
          && !metadata.isNull()
          && Frames.encode(metadata).length > Request.PROSE) {
        throw new Refusal(
            "too_large", "metadata too large (max %d bytes)".formatted(Request.PROSE));
      }
      String type = request.text("message_type", Request.WORD);
      draft.chat(
          name(), request.text("message", Request.PROSE), type.isEmpty() ? "chat" : type, metadata);
    });
  }

  Session.Receipt sync() {
    request.require("diff_data and rom_hash required", "diff_data", "rom_hash");
    request.limit("diff_data", Limits.DIFF, "ROM diff");
    ObjectNode payload = signed().put("rom_hash", request.text("rom_hash", Request.WORD));
    Stream.of("base_hash", "proposal_id")
        .filter(request::has)
        .forEach(field -> payload.put(field, request.text(field, Request.WORD)));
    if (request.has("description")) {
      payload.put("description", request.text("description", Request.PROSE));
    }
    return share(payload, "diff_data", Bulk.INLINE, Integer.MAX_VALUE, Draft::sync);
  }

  Session.Receipt show() {
    request.require("snapshot_data and snapshot_type required", "snapshot_data", "snapshot_type");
    request.limit("snapshot_data", Limits.SNAPSHOT, "Snapshot");
    ObjectNode payload = signed().put("snapshot_type", request.text("snapshot_type", Request.WORD));
    return share(payload, "snapshot_data", 0, Integer.MAX_VALUE, Draft::show);
  }

  Session.Receipt propose() {
    request.require("proposal_data required", "proposal_data");
    if (request.payload().get("proposal_data") instanceof ObjectNode data) {
      // Some clients would show an author's own as if they had been cast.
      data.remove("votes");
    }
    return share(signed(), "proposal_data", Bulk.INLINE, PROPOSAL, Draft::propose);
  }

  private interface Sharing {
    void share(Draft draft, ObjectNode payload, JsonNode note);
  }

  /// Adds the request's `field` to `payload`, or keeps it apart if it is longer than `inline`.
  private Session.Receipt share(
      ObjectNode payload, String field, int inline, int most, Sharing how) {
    JsonNode value = request.payload().path(field);
    byte[] json = Frames.encode(value);
    if (json.length > most) {
      throw new Refusal(
          "too_large", "%s too large (%d bytes, max %d)".formatted(field, json.length, most));
    }
    if (json.length <= inline) {
      payload.set(field, value);
      return submit(draft -> how.share(draft, payload.deepCopy(), MissingNode.getInstance()))
          .join();
    }
    var bulk = new Bulk(field, UUID.randomUUID().toString(), json.length);
    Consumer<Draft> rule = draft -> how.share(draft, payload.deepCopy(), bulk.note());
    Session.Receipt trial = rehearse(rule);
    if (trial.repeated()) {
      return trial;
    }
    Session session = place.session;
    bulk.keep(session.store, session.log.id(), json);
    CompletableFuture<Session.Receipt> result = submit(rule);
    // The session has gone on meanwhile. After a fault of the store's, the event may exist.
    if (result
        .handle((receipt, failure) ->
            failure == null ? receipt.repeated() : Refusal.unwrap(failure) instanceof Refusal)
        .join()) {
      bulk.discard(session.store, session.log.id());
    }
    return result.join();
  }

  Session.Receipt picture() {
    request.require("snapshot_id required", "snapshot_id");
    String id = request.text("snapshot_id", Request.WORD);
    State state = rehearse(_ -> {}).state();
    Bulk bulk = state.snapshots().get(id);
    if (bulk == null) {
      throw new Refusal("not_found", "Snapshot " + id + " not found");
    }
    place.stream(
        Frames.encode(Frames.of("snapshot_data", Json.object().put("snapshot_id", id))), bulk);
    return new Session.Receipt(state, state.seq(), id, false);
  }

  CompletableFuture<Session.Receipt> vote() {
    return submit(draft -> {
      String complaint = "proposal_id, approved, and username required";
      request.require(complaint, "proposal_id", "approved");
      if (!place.z3ed) {
        request.require(complaint, "username");
      }
      draft.vote(
          place.member, request.text("proposal_id", Request.WORD), request.flag("approved", false));
    });
  }

  CompletableFuture<Session.Receipt> update() {
    return submit(draft -> {
      request.require("proposal_id and status required", "proposal_id", "status");
      draft.update(
          place.member,
          request.text("proposal_id", Request.WORD),
          request.text("status", Request.WORD));
    });
  }

  /// Blocks until the model has been asked, and not until it answers.
  CompletableFuture<Session.Receipt> ask(Assistant assistant) {
    request.require("query required", "query");
    Session session = place.session;
    if (!session.terms.aiEnabled()) {
      throw new Refusal("ai_disabled", "AI agent not enabled for this session");
    }
    String query = request.text("query", QUERY);
    String name = name();
    String key = key();
    requireAuthor("username");
    Session.Receipt trial = rehearse(draft -> draft.answer(name, query, ""));
    return trial.repeated()
        ? CompletableFuture.completedFuture(trial)
        : assistant
            .ask(session.log.code(), name, request.from().address(), query)
            .thenCompose(text -> session.submit(key, draft -> draft.answer(name, query, text)));
  }

  private ObjectNode signed() {
    requireAuthor("sender");
    return Json.object().put("sender", name());
  }

  /// The protocol wants the field, though what it says is ignored.
  private void requireAuthor(String field) {
    if (!place.z3ed && !request.has(field)) {
      throw Refusal.invalid(failure);
    }
  }

  private String name() {
    return place.member.name();
  }

  private @Nullable String key() {
    return request.key(place.member);
  }

  private CompletableFuture<Session.Receipt> submit(Consumer<Draft> rule) {
    return place.session.submit(key(), seated(rule));
  }

  private Session.Receipt rehearse(Consumer<Draft> rule) {
    return place.session.rehearse(key(), seated(rule)).join();
  }

  private Consumer<Draft> seated(Consumer<Draft> rule) {
    return draft -> {
      draft.requireSeat(place.member);
      rule.accept(draft);
    };
  }
}
