package z3ed.network;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.store.Json;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.Seat;

/// What a member does, as requests of the session dialect.
final class NetworkLine implements Line {
  private final Route route;
  private final Seat seat;
  private final Follower follower;
  private final Consumer<String> warn;
  private final Consumer<NetworkLine> onClose;

  /// Requests take turns, so they keep their order when they are sent again.
  private final ReentrantLock turn = new ReentrantLock(true);

  NetworkLine(Route route, Seat seat, Consumer<String> warn, Consumer<NetworkLine> onClose) {
    this.warn = warn;
    this.route = route;
    this.seat = seat;
    this.onClose = onClose;
    follower = new Follower(route, seat);
  }

  void start() {
    follower.start(warn);
  }

  @Override
  public Ledger ledger() {
    return follower.ledger();
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Equality would read every event.
  public Ledger await(Ledger seen, Duration patience) {
    Optional<String> before = trouble();
    follower.until(() -> ledger() != seen || !trouble().equals(before), patience);
    return ledger();
  }

  @Override
  public Optional<String> trouble() {
    return follower.trouble();
  }

  @Override
  public void say(String text) {
    require(ask("chat_message", signed().put("message", text)));
  }

  @Override
  public String show(String kind, Bytes picture) {
    return id(
        ask(
            "snapshot_share",
            signed()
                .put("snapshot_type", kind)
                .put("snapshot_data", base64(picture, "picture", Request.LARGEST_PICTURE))));
  }

  @Override
  public Bytes picture(String id) {
    return require(ask("snapshot_get", Json.object().put("snapshot_id", id)))
        .bytes("snapshot_data")
        .orElseThrow(() -> new UserError("the picture is damaged: it is not base64"));
  }

  @Override
  public boolean extend(
      String baseHash, String romHash, Bytes patch, String description, String proposalId) {
    int links = ledger().chain().size();
    ObjectNode link =
        signed()
            .put("base_hash", baseHash)
            .put("rom_hash", romHash)
            .put("diff_data", base64(patch, "patch", Request.LARGEST_PATCH))
            .put("description", description);
    Frame answer =
        ask("rom_sync", proposalId.isEmpty() ? link : link.put("proposal_id", proposalId));
    if (!answer.text("code").equals("stale_head")) {
      require(answer);
      return true;
    }
    // The link that won may still be on its way from another server.
    if (!follower.until(
        () -> !ledger().head().equals(baseHash) || ledger().chain().size() > links,
        route.patience())) {
      throw new UserError("the session's ROM has changed in a way that z3ed cannot follow")
          .hint(
              "another program may have sent a change with no base; host a new session with z3ed");
    }
    return false;
  }

  @Override
  public String propose(JsonNode data) {
    return id(ask("proposal_share", signed().set("proposal_data", data)));
  }

  @Override
  public void vote(String proposalId, boolean approved) {
    require(
        ask(
            "proposal_vote",
            Json.object()
                .put("username", seat.username())
                .put("proposal_id", proposalId)
                .put("approved", approved)));
  }

  @Override
  public void remove(String member) {
    require(ask("participant_remove", Json.object().put("username", member)));
  }

  @Override
  public void leave() {
    try {
      require(ask("leave_session", Json.object()));
    } catch (UserError e) {
      // If the answer was lost, the next connection finds the seat gone, as was wanted.
      if (!e.details().containsKey(UNSEATED)) {
        throw e;
      }
    }
    end("you have left the session");
  }

  @Override
  public void close() {
    end("the connection to the session was closed");
  }

  void end(String why) {
    follower.stop(why);
    onClose.accept(this);
  }

  /// The answer, which may be an error that waiting does not cure.
  private Frame ask(String type, ObjectNode payload) {
    var request = new Request(type, payload);
    try {
      turn.lockInterruptibly();
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
    try {
      for (int failures = 1; ; failures++) {
        Frame answer = follower.exchange(request, warn);
        if (!answer.is("error")) {
          return answer;
        }
        Setback setback = Setback.refused(answer, route.secret());
        if (!setback.isWorthRetrying(failures)) {
          return answer;
        }
        setback.notice().ifPresent(warn);
        follower.until(() -> false, setback.delay(failures));
      }
    } finally {
      turn.unlock();
    }
  }

  private Frame require(Frame answer) {
    if (answer.is("error")) {
      throw Setback.refused(answer, route.secret()).error();
    }
    return answer;
  }

  private String id(Frame answer) {
    String id = require(answer).text("id");
    if (id.isEmpty()) {
      throw new UserError("the server took it, but gave it no id");
    }
    return id;
  }

  private ObjectNode signed() {
    return Json.object().put("sender", seat.username());
  }

  private static String base64(Bytes bytes, String what, int limit) {
    if (bytes.size() > limit / 4 * 3) {
      throw new UserError(
          "the %s is larger than the %s that a server takes"
              .formatted(what, Numbers.size(limit / 4 * 3)));
    }
    return Base64.getEncoder().encodeToString(bytes.toArray());
  }
}
