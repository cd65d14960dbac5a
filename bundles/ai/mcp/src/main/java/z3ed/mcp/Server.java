package z3ed.mcp;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCNotification;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.McpSchema.Implementation;
import io.modelcontextprotocol.modern.McpSchema.MetaKeys;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import z3ed.api.Text;
import z3ed.api.command.Invocation;

/// Serves one client, in whichever revision it speaks. Each request is answered before the next is
/// read, so edits apply in the order sent.
final class Server {
  static final Implementation IDENTITY =
      Implementation.builder("z3ed", Text.resource(Server.class, "version").strip()).build();
  static final String INSTRUCTIONS = Text.resource(Server.class, "instructions.txt").strip();

  private static final int WATCH_MILLIS = 500;

  private final Wire wire;
  private final Tools tools;
  private final Handshaking handshaking;
  private final Stateless stateless;

  Server(Invocation caller) {
    wire = new Wire(caller.streams());
    tools = new Tools(caller);
    handshaking = new Handshaking(wire, tools);
    stateless = new Stateless(wire, tools);
  }

  /// Returns when the input has ended and all of it is answered.
  void serve() {
    try (ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor()) {
      var _ = watcher.scheduleWithFixedDelay(this::watch, WATCH_MILLIS, WATCH_MILLIS, MILLISECONDS);
      wire.read(this::receive);
    }
    stateless.close();
  }

  private synchronized void watch() {
    if (tools.haveChanged()) {
      handshaking.toolsChanged();
      stateless.toolsChanged();
    }
  }

  private synchronized void receive(JSONRPCMessage message) {
    // A call would otherwise take up a change of plugins unseen.
    watch();
    switch (message) {
      case JSONRPCRequest request when namesItsRevision(request) -> stateless.answer(request);
      case JSONRPCRequest request -> handshaking.answer(request);
      case JSONRPCNotification notification
          when notification.method().equals(McpSchema.METHOD_NOTIFICATION_CANCELLED)
              && notification.params() instanceof Map<?, ?> params ->
          stateless.cancel(params.get("requestId"));
      default -> {}
    }
  }

  private static boolean namesItsRevision(JSONRPCRequest request) {
    return request.params() instanceof Map<?, ?> params
        && params.get("_meta") instanceof Map<?, ?> meta
        && meta.containsKey(MetaKeys.PROTOCOL_VERSION);
  }
}
