package z3ed.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.ssl.SslContext;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import z3ed.api.Text;
import z3ed.api.command.Invocation;
import z3ed.server.ai.Queries;
import z3ed.server.core.Limits;
import z3ed.server.core.Metrics;
import z3ed.server.core.Secrets;
import z3ed.server.core.Settings;
import z3ed.server.http.Routes;
import z3ed.server.http.Vitals;
import z3ed.server.hub.Hub;
import z3ed.server.hub.SessionDialect;
import z3ed.server.net.Port;
import z3ed.server.net.Tls;
import z3ed.server.rooms.RoomDialect;
import z3ed.server.rooms.Rooms;
import z3ed.server.store.Store;

/// Puts the server's parts together, and takes them apart in the opposite order.
record Server(Invocation operator, Settings settings) {
  /// Returns when the process is told to stop.
  Start.Stopped run(InetSocketAddress address, Optional<Tls> tls, Supplier<Store> database) {
    var limits = Limits.of(settings);
    var metrics = new Metrics();
    var secrets = new Secrets();
    Optional<SslContext> context = tls.map(Tls::context);
    try (var signals = new Signals();
        Store store = database.get();
        var hub = new Hub(store, limits, metrics, this::log);
        var queries = new Queries(settings, operator);
        var rooms = new RoomDialect(settings, limits, new Rooms(settings, limits, secrets, store));
        var port =
            new Port(
                settings,
                limits,
                metrics,
                List.of(new SessionDialect(hub, secrets, queries), rooms),
                new Routes(
                    new Vitals(
                        settings,
                        limits,
                        metrics,
                        hub,
                        rooms.rooms(),
                        queries,
                        store,
                        tls.isPresent())),
                this::log)) {
      var bound = new InetSocketAddress(address.getAddress(), port.listen(address, context));
      String url = (tls.isPresent() ? "wss://" : "ws://") + NetUtil.toSocketAddressString(bound);
      hub.start();
      log("Listening on " + url);
      if (tls.isEmpty() && limits.proxies() == 0 && !address.getAddress().isLoopbackAddress()) {
        log("warning: without --tls-cert, passwords and patches cross the network in the clear");
      }
      signals.await();
      hub.windDown();
      return new Start.Stopped(url, (System.currentTimeMillis() - metrics.startTime) / 1000);
    }
  }

  private void log(String line) {
    try {
      operator.streams().err().write((Text.oneLine(line) + "\n").getBytes(UTF_8));
    } catch (IOException _) {
      // Nobody is reading, which is no reason to stop.
    }
  }
}
