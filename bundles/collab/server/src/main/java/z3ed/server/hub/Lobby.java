package z3ed.server.hub;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import z3ed.api.store.Json;
import z3ed.server.core.Connection;
import z3ed.server.core.Dialect;
import z3ed.server.core.Frames;
import z3ed.server.core.Names;
import z3ed.server.core.Refusal;
import z3ed.server.core.Secrets;
import z3ed.session.api.Decision;
import z3ed.session.api.Seat;

/// How a socket comes into a session and goes out of it. Its methods block, unless they say not.
final class Lobby {
  private static final int PASSWORD = 1024;

  private final Hub hub;
  private final Secrets secrets;
  private final Map<Connection, Follower> followers = new ConcurrentHashMap<>();
  private final Semaphore turns = new Semaphore(4, true);

  Lobby(Hub hub, Secrets secrets) {
    this.hub = hub;
    this.secrets = secrets;
  }

  /// Does not block.
  Optional<Follower> place(Connection connection) {
    return Optional.ofNullable(followers.get(connection)).filter(follower -> !follower.isStopped());
  }

  Session.Receipt host(Request request) {
    request.require("session_name and username required", "session_name", "username");
    hub.limits
        .joins()
        .take(request.from().address(), "Too many host attempts. Please wait a moment.");
    String password = request.text("session_password", PASSWORD);
    var terms =
        new Terms(
            UUID.randomUUID().toString(),
            request.text("session_name", Request.WORD),
            request.username(),
            System.currentTimeMillis(),
            request.text("rom_hash", Request.WORD),
            decision(request.text("decision", Request.WORD)),
            request.flag("ai_enabled", true),
            password.isEmpty() ? "" : secrets.hash(password).join(),
            request.isZ3ed());
    String token = newToken(request);
    var draft = new Draft(terms, hub.limits, State.start(terms));
    draft.join(terms.host(), Secrets.digest(token), server(request));
    Session session = found(draft, token);
    part(request.from()).join();
    State state = session.refresh().join().state();
    return admit(request, "session_hosted", session, state, token, 0);
  }

  /// The session that `draft` starts, or the one that an earlier request with `token` did.
  private Session found(Draft draft, String token) {
    for (int attempt = 0; ; attempt++) {
      String code = Seat.code(token, attempt);
      Optional<Session> own =
          hub.find(code)
              .or(() -> hub.create(code, draft.terms, draft.facts()))
              // The earlier request may have made it just now.
              .or(() -> hub.find(code))
              .filter(session ->
                  holder(session.refresh().join().state(), Secrets.digest(token)).isPresent());
      if (own.isPresent()) {
        return own.get();
      }
    }
  }

  private static Decision decision(String word) {
    return word.isEmpty()
        ? Decision.MAJORITY
        : Decision.named(word)
            .orElseThrow(() -> Refusal.invalid("decision must be host, majority or all"));
  }

  Session.Receipt join(Request request) {
    request.require("session_code and username required", "session_code", "username");
    String code = request.text("session_code", Request.WORD);
    String name = request.username();
    String offered = request.text("resume_token", Request.WORD);
    JsonNode since = request.payload().path("since");
    if (request.has("since")
        && !(since.isIntegralNumber() && since.canConvertToLong() && since.asLong() >= 0)) {
      throw Refusal.invalid("since must be a whole number");
    }
    if (offered.isEmpty()) {
      countJoin(request);
    }
    Session session = hub.find(code).orElse(null);
    if (session == null) {
      if (!offered.isEmpty()) {
        // Or a made-up token would be a way round the limit, for one who guesses codes.
        countJoin(request);
      }
      throw new Refusal("not_found", "Session " + code + " not found");
    }
    String hash = session.terms.password();
    if (offered.isEmpty()
        && !hash.isEmpty()
        && !secrets.matches(request.text("session_password", PASSWORD), hash).join()) {
      throw new Refusal("bad_password", "Invalid session password");
    }
    if (place(request.from())
        .filter(old -> old.session == session && offered.isEmpty())
        .filter(old -> old.member.isPlain() && Names.alike(name, old.member.name()))
        .isPresent()) {
      // Its own old name must not be in its way.
      part(request.from()).join();
    }
    long last = hub.tidy(session).seq();
    String token = offered.isEmpty() ? newToken(request) : offered;
    String digest = Secrets.digest(token);
    if (!offered.isEmpty() && !knows(session, name, digest)) {
      countJoin(request);
      throw new Refusal("bad_token", "Invalid resume token");
    }
    if (since.asLong() > last) {
      throw new Refusal("bad_since", "since is past the session's last event").with("seq", last);
    }
    State state =
        session
            .submit(
                null,
                draft -> {
                  if ((offered.isEmpty() || digest.equals(draft.state().hostToken()))
                      && holder(draft.state(), digest).isEmpty()) {
                    draft.join(name, digest, server(request));
                  }
                })
            .join()
            .state();
    return admit(request, "session_joined", session, state, token, since.asLong());
  }

  /// A client that chooses its own can ask again if the answer is lost, and get the same seat.
  private String newToken(Request request) {
    String chosen = request.text("new_token", Request.WORD);
    if (!chosen.matches("|[0-9a-f]{64}")) {
      throw Refusal.invalid("new_token must be 64 hexadecimal digits");
    }
    return chosen.isEmpty() ? secrets.token() : chosen;
  }

  private static boolean knows(Session session, String name, String digest) {
    State state = session.state();
    return holder(state, digest)
        .map(State.Member::name)
        .orElse(digest.equals(state.hostToken()) ? session.terms.host() : "")
        .equals(name);
  }

  private static Optional<State.Member> holder(State state, String digest) {
    return state.members().values().stream()
        .filter(member -> member.token().equals(digest))
        .findFirst();
  }

  private void countJoin(Request request) {
    hub.limits
        .joins()
        .take(request.from().address(), "Too many join attempts. Please wait a moment.");
  }

  private String server(Request request) {
    return request.isZ3ed() ? "" : hub.store.server();
  }

  private Session.Receipt admit(
      Request request, String type, Session session, State state, String token, long since) {
    State.Member member =
        holder(state, Secrets.digest(token))
            .orElseThrow(() -> new Refusal("bad_token", "Invalid resume token"));
    ObjectNode welcome =
        welcome(session, state).put("username", member.name()).put("resume_token", token);
    if (type.equals("session_joined")) {
      ArrayNode messages = welcome.putArray("messages");
      boolean replayed = request.isZ3ed() && request.has("resume_token");
      for (Fact line : replayed ? List.<Fact>of() : session.chat(state.seq())) {
        messages.add(line.payload.retain("sender", "message", "timestamp"));
      }
      if (!request.isZ3ed()) {
        addOpenProposals(session, state, welcome.putArray("proposals"));
      }
    }
    place(request.from()).filter(old -> old.member.equals(member)).ifPresent(Follower::stop);
    part(request.from()).join();
    boolean z3ed = request.isZ3ed();
    var follower =
        new Follower(
            session, member, request.from(), z3ed, z3ed ? since : state.seq(), state.seq(), turns);
    followers.put(request.from(), follower);
    follower.start(Frames.of(type, welcome));
    return new Session.Receipt(state, state.seq(), session.terms.id(), false);
  }

  /// A plain member is sent no earlier events, but counts in these votes. Data that is kept apart
  /// from the log is left out.
  private static void addOpenProposals(Session session, State state, ArrayNode list) {
    List<Long> open =
        state.motions().values().stream()
            .filter(State.Motion::isOpen)
            .map(State.Motion::seq)
            .toList();
    for (Fact shared :
        session.facts(open.subList(Math.max(0, open.size() - Session.RECENT), open.size()))) {
      state.motion(shared.id()).votes().forEach(shared.payload.putObject("votes")::put);
      list.add(shared.payload);
    }
  }

  private static ObjectNode welcome(Session session, State state) {
    Terms terms = session.terms;
    ObjectNode payload =
        Json.object()
            .put("session_id", terms.id())
            .put("session_code", session.log.code())
            .put("session_name", terms.name());
    state.members().keySet().forEach(payload.putArray("participants")::add);
    return payload
        .put("rom_hash", state.head().isEmpty() ? null : state.head())
        .put("ai_enabled", terms.aiEnabled())
        .put("password_protected", !terms.password().isEmpty())
        .put("host", state.host())
        .put("decision", terms.decision().toString())
        .put("base_hash", terms.baseHash())
        .put("seq", state.seq());
  }

  /// Takes a socket out of its session. A plain member's seat ends with its last socket. It does
  /// not block, and the result never fails: the hub ends such a seat later if it cannot now.
  CompletableFuture<?> part(Connection connection) {
    Follower follower = followers.remove(connection);
    if (follower == null) {
      return Dialect.DONE;
    }
    boolean seated = follower.session.state().seats(follower.member);
    follower.stop();
    Consumer<Draft> departure =
        hub.isWindingDown()
            ? draft -> draft.lose(follower.member)
            : draft -> draft.leave(follower.member, null);
    return seated
            && follower.member.server().equals(hub.store.server())
            && !follower.session.isFollowedBy(follower.member)
        ? follower.session.submit(null, departure).handle((_, _) -> true)
        : Dialect.DONE;
  }
}
