package z3ed.server.hub;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import z3ed.api.store.Json;
import z3ed.server.core.Assistant;
import z3ed.server.core.Connection;
import z3ed.server.core.Dialect;
import z3ed.server.core.Frames;
import z3ed.server.core.Refusal;
import z3ed.server.core.Secrets;

/// The frames of the form `{type, payload}`. Whatever name a frame gives, its author is the member
/// whom its socket seats.
public final class SessionDialect implements Dialect {
  /// Each request, and what its client is told if the store fails.
  private static final Map<String, String> FAILURES =
      Map.ofEntries(
          Map.entry("host_session", "Failed to host session"),
          Map.entry("join_session", "Failed to join session"),
          Map.entry("leave_session", "Failed to leave session"),
          Map.entry("participant_remove", "Failed to remove member"),
          Map.entry("chat_message", "Failed to send message"),
          Map.entry("rom_sync", "Failed to sync ROM"),
          Map.entry("snapshot_share", "Failed to share snapshot"),
          Map.entry("snapshot_get", "Failed to get snapshot"),
          Map.entry("proposal_share", "Failed to share proposal"),
          Map.entry("proposal_vote", "Failed to record vote"),
          Map.entry("proposal_update", "Failed to update proposal"),
          Map.entry("ai_query", "Failed to process AI query"),
          Map.entry("ping", "Failed to answer"));

  private final Hub hub;
  private final Lobby lobby;
  private final Assistant assistant;

  public SessionDialect(Hub hub, Secrets secrets, Assistant assistant) {
    this.hub = hub;
    this.assistant = assistant;
    lobby = new Lobby(hub, secrets);
  }

  @Override
  public boolean speaks(String type) {
    return FAILURES.containsKey(type);
  }

  /// A token that turns out to be wrong counts against the limit on joins.
  @Override
  public boolean isFromMember(Connection from, String type, ObjectNode frame) {
    return type.equals("join_session")
        ? !frame.path("payload").path("resume_token").asText("").isEmpty()
        : lobby.place(from).filter(place -> place.z3ed).isPresent();
  }

  @Override
  public boolean overlaps(String type) {
    return type.equals("chat_message");
  }

  @Override
  public CompletableFuture<?> receive(Connection from, String type, ObjectNode frame) {
    var request = new Request(from, frame.path("payload"), Frames.clientId(frame));
    if ((request.has("client_id") && request.clientId() == null)
        || !(request.payload().isObject() || type.equals("ping") || type.equals("leave_session"))) {
      throw Refusal.malformed();
    }
    return switch (type) {
      case "host_session" -> answer(request, type, blocking(() -> lobby.host(request)));
      case "join_session" -> answer(request, type, blocking(() -> lobby.join(request)));
      case "leave_session" ->
          lobby
              .place(from)
              .<CompletableFuture<?>>map(
                  place -> answer(request, type, new Acts(place, request, "").leave()))
              .orElseGet(() -> acknowledge(request));
      case "ping" -> {
        reply(from, Frames.of("pong", Json.object().put("timestamp", System.currentTimeMillis())));
        yield acknowledge(request);
      }
      default -> act(request, type);
    };
  }

  private CompletableFuture<?> act(Request request, String type) {
    var acts =
        new Acts(lobby.place(request.from()).orElseThrow(Draft::outside), request, failure(type));
    if (type.equals("ai_query")) {
      // A model takes long, and the member's other frames do not wait for it.
      Request slim = new Request(request.from(), MissingNode.getInstance(), request.clientId());
      return CompletableFuture.runAsync(
              () -> {
                var _ = answer(slim, type, acts.ask(assistant));
              },
              Thread::startVirtualThread)
          .handle((_, failure) -> failure == null || refuse(request, type, failure));
    }
    return answer(
        request,
        type,
        switch (type) {
          case "chat_message" -> acts.chat();
          case "rom_sync" -> blocking(acts::sync);
          case "snapshot_share" -> blocking(acts::show);
          case "snapshot_get" -> blocking(acts::picture);
          case "proposal_share" -> blocking(acts::propose);
          case "participant_remove" -> acts.remove();
          case "proposal_vote" -> acts.vote();
          default -> acts.update();
        });
  }

  private static <T> CompletableFuture<T> blocking(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, Thread::startVirtualThread);
  }

  private static String failure(String type) {
    return requireNonNull(FAILURES.get(type));
  }

  private CompletableFuture<?> answer(
      Request request, String type, CompletableFuture<Session.Receipt> result) {
    return result.handle((receipt, failure) -> {
      if (failure != null) {
        return refuse(request, type, failure);
      }
      // An author has no other way to learn a proposal's id.
      if (request.clientId() != null || type.equals("proposal_share")) {
        reply(request.from(), request.ack(receipt.seq(), receipt.id()));
      }
      return true;
    });
  }

  private CompletableFuture<?> acknowledge(Request request) {
    if (request.clientId() != null) {
      reply(
          request.from(),
          request.ack(
              lobby.place(request.from()).map(place -> place.session.state().seq()).orElse(0L),
              ""));
    }
    return DONE;
  }

  private boolean refuse(Request request, String type, Throwable failure) {
    if (Refusal.unwrap(failure) instanceof Refusal refusal) {
      reply(request.from(), refusal.frame(request.clientId()));
    } else {
      hub.report(failure);
      reply(request.from(), new Refusal("unavailable", failure(type)).frame(request.clientId()));
    }
    return false;
  }

  /// An answer comes after the events that it speaks of.
  private void reply(Connection to, ObjectNode frame) {
    lobby.place(to).ifPresentOrElse(place -> place.reply(frame), () -> to.send(frame));
  }

  @Override
  public void closed(Connection connection) {
    var _ = lobby.part(connection);
  }
}
