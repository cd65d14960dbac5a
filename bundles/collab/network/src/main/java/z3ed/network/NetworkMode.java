package z3ed.network;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.Json;
import z3ed.session.api.Charter;
import z3ed.session.api.Line;
import z3ed.session.api.Mode;
import z3ed.session.api.Seat;

/// Sessions on a server.
@Service(Mode.class)
public final class NetworkMode implements Mode, Closeable {
  private static final String STOPPED = "the network plugin was stopped";

  private final Set<NetworkLine> lines = ConcurrentHashMap.newKeySet();

  private volatile boolean stopped;

  @Override
  public String name() {
    return "network";
  }

  @Override
  public String reach(Invocation caller, String address) {
    Route route = Route.of(caller, address, "");
    ask(caller, route, Connection.PING, "pong");
    return route.place().toString();
  }

  @Override
  public Seat host(Invocation caller, Door door, Charter charter, String token) {
    ObjectNode request =
        Json.object()
            .put("new_token", token)
            .put("session_name", charter.name())
            .put("decision", charter.decision().toString());
    if (!charter.baseHash().isEmpty()) {
      request.put("rom_hash", charter.baseHash());
    }
    return enter(caller, door, "host_session", request, "session_hosted");
  }

  @Override
  public Seat join(Invocation caller, Door door, String code, String token) {

    ObjectNode request =
        Json.object().put("session_code", Seat.parseCode(code)).put("new_token", token);
    return enter(caller, door, "join_session", request, "session_joined");
  }

  private Seat enter(
      Invocation caller, Door door, String type, ObjectNode request, String answerType) {
    Route route = Route.of(caller, door.address(), Objects.requireNonNullElse(door.password(), ""));
    if (!route.secret().isEmpty()) {
      request.put("session_password", route.secret());
      if (route.place().isExposed()) {
        caller.warn(
            "the password goes to %s unencrypted; a wss:// address would protect it"
                .formatted(route.place()));
      }
    }
    request.put("z3ed", 1).put("username", door.username());
    Frame answer = ask(caller, route, new Request(type, request).text(), answerType);
    try {
      requireOurs(answer, route.place());
    } catch (Setback setback) {
      throw setback.error();
    }
    return new Seat(
        name(),
        route.place().toString(),
        answer.text("session_code"),
        answer.text("username"),
        answer.text("resume_token"));
  }

  /// A plain server keeps no seats and no chain, so members could not follow one ROM there.
  static void requireOurs(Frame welcome, Place place) throws Setback {
    if (welcome.text("resume_token").isEmpty()) {
      throw Setback.lasting(
          new UserError(
                  "%s is a plain yaze-server, which cannot tell a member what they missed"
                      .formatted(place))
              .hint(
                  "run z3ed's server in its place, which yaze's clients can use too: z3ed collab start"));
    } else if (!welcome.text("session_code").matches("[A-Z0-9]{6}")
        || welcome.text("username").isEmpty()) {
      throw Setback.lasting(new UserError(place + " answered without a proper code and name"));
    }
  }

  /// One request, on a connection of its own.
  private static Frame ask(Invocation caller, Route route, String request, String answerType) {
    try {
      for (int failures = 1; ; failures++) {
        try (Connection connection = route.connect()) {
          return connection.ask(request, answerType);
        } catch (Setback setback) {
          if (!setback.isWorthRetrying(failures)) {
            throw setback.error();
          }
          setback.notice().ifPresent(caller::warn);
          Thread.sleep(setback.delay(failures));
        }
      }
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
  }

  @Override
  public Line open(Invocation caller, Seat seat) {
    var line =
        new NetworkLine(
            Route.of(caller, seat.address(), seat.token()), seat, caller::warn, lines::remove);
    lines.add(line);
    try {
      if (stopped) {
        throw new UserError(STOPPED);
      }
      line.start();
      return line;
    } catch (UserError e) {
      line.close();
      throw e;
    }
  }

  @Override
  public void close() {
    stopped = true;
    lines.forEach(line -> line.end(STOPPED));
  }
}
