package z3ed.harness;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.*;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.harness.HarnessTransport;
import z3ed.harness.operations.Operations;
import z3ed.workbench.api.Launch;

/// Keeps a workbench's operations served on each transport, as settings change and plugins come and
/// go.
public final class Listeners {
  private static final String LOOPBACK = "127.0.0.1";

  private final Operations operations;
  private final Consumer<String> announce;
  private final Map<String, Serving> serving = new LinkedHashMap<>();

  /// The port that each transport had, so that it comes back to the same one.
  private final Map<String, Integer> ports = new HashMap<>();

  private HarnessSettings stored;
  private volatile HarnessSettings settings;
  private volatile State state = new State(List.of(), "The harness is off");
  private int firstPort;
  private boolean closed;

  /// The transport is only kept to tell when its plugin was replaced.
  private record Serving(
      WeakReference<HarnessTransport> transport, HarnessTransport.Listener listener) {}

  /// How it stands.
  ///
  /// @param addresses where clients can connect
  /// @param text that, or why they cannot, as a sentence
  public record State(List<InetSocketAddress> addresses, String text) {
    public boolean isListening() {
      return !addresses.isEmpty();
    }
  }

  Listeners(
      Operations operations, HarnessSettings stored, Launch launch, Consumer<String> announce) {
    this.operations = operations;
    this.stored = stored;
    this.settings = stored.overriddenBy(launch);
    this.announce = announce;
  }

  /// Any thread may ask.
  public State state() {
    return state;
  }

  HarnessSettings settings() {
    return settings;
  }

  /// Off the event thread: drops every client, and listens anew.
  public synchronized State restart(Call call) {
    stopAll();
    serve(call, false);
    return state;
  }

  /// Takes up what `z3ed config` and `z3ed plugin` have changed.
  synchronized void follow(Call call) {
    HarnessSettings now;
    try {
      now = HarnessSettings.of(call);
    } catch (UserError _) {
      // The last good ones stand. Opening a workbench reports it.
      now = stored;
    }
    settings = settings.following(stored, now);
    stored = now;
    serve(call, false);
  }

  /// The listeners follow at the next [#serve].
  synchronized void change(UnaryOperator<HarnessSettings> change) {
    settings = change.apply(settings);
  }

  /// Starts and stops listeners until they are as they should be. Why one cannot start is thrown if
  /// it is `required`, and is otherwise part of the state.
  synchronized void serve(Call call, boolean required) {
    if (settings.port() != firstPort) {
      stopAll();
      ports.clear();
      firstPort = settings.port();
    }
    List<HarnessTransport> transports =
        settings.enabled() && !closed ? call.services(HarnessTransport.class) : List.of();
    for (String name : List.copyOf(serving.keySet())) {
      if (transports.stream().filter(this::isServing).noneMatch(t -> t.name().equals(name))) {
        stop(name);
      }
    }
    UserError problem = null;
    for (HarnessTransport transport :
        transports.stream().sorted(Comparator.comparing(t -> !t.name().equals("grpc"))).toList()) {
      try {
        if (!serving.containsKey(transport.name())) {
          start(transport);
        }
      } catch (UserError e) {
        problem = e;
      }
    }
    if (settings.enabled() && transports.isEmpty()) {
      problem =
          new UserError("no plugin supplies a transport for the harness")
              .hint("`z3ed plugin enable harness-grpc` brings back gRPC");
    }
    if (problem != null && required) {
      throw problem;
    }
    publish(problem);
  }

  private boolean isServing(HarnessTransport transport) {
    Serving one = serving.get(transport.name());
    return one != null && one.transport().refersTo(transport);
  }

  /// The first transport has the port, and any other the ports after it.
  private void start(HarnessTransport transport) {
    int port =
        ports.getOrDefault(
            transport.name(),
            settings.port() == 0 ? 0 : Math.min(65535, settings.port() + ports.size()));
    HarnessTransport.Listener listener =
        transport.listen(new InetSocketAddress(InetAddress.ofLiteral(LOOPBACK), port), operations);
    ports.put(transport.name(), listener.address().getPort());
    serving.put(transport.name(), new Serving(new WeakReference<>(transport), listener));
  }

  private void stop(String name) {
    try {
      Objects.requireNonNull(serving.remove(name)).listener().close();
    } catch (IOException e) {
      announce.accept(
          "The harness's %s listener did not close: %s".formatted(name, e.getMessage()));
    }
  }

  private void stopAll() {
    List.copyOf(serving.keySet()).forEach(this::stop);
  }

  private void publish(@Nullable UserError problem) {
    var lines = new ArrayList<String>();
    serving.forEach((name, one) ->
        lines.add(
            "The harness listens on %s:%d (%s)"
                .formatted(LOOPBACK, one.listener().address().getPort(), name)));
    if (problem != null) {
      lines.add("The harness cannot listen: " + problem.getMessage());
    }
    State before = state;
    state =
        new State(
            serving.values().stream().map(one -> one.listener().address()).toList(),
            lines.isEmpty() ? "The harness is off" : String.join("\n", lines));
    if (!state.text().equals(before.text()) && !closed) {
      announce.accept(state.text());
    }
  }

  synchronized void close() {
    closed = true;
    stopAll();
    publish(null);
  }
}
