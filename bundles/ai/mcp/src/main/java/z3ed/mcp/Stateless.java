package z3ed.mcp;

import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator.ValidationResponse;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.McpSchema.CacheScope;
import io.modelcontextprotocol.modern.McpSchema.CallToolOutcome;
import io.modelcontextprotocol.modern.McpSchema.CallToolRequest;
import io.modelcontextprotocol.modern.McpSchema.Implementation;
import io.modelcontextprotocol.modern.McpStdio;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpSyncResponse;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.modern.server.feature.McpChangeFeed;
import io.modelcontextprotocol.modern.server.feature.McpSyncTool;
import io.modelcontextprotocol.modern.server.feature.McpSyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ServerChange;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;

/// The revision 2026-07-28, in which each request says who is asking.
final class Stateless {
  private final Wire wire;
  private final McpChangeFeed changes = new McpChangeFeed();
  private final McpServer server;

  /// The open `subscriptions/listen` requests, by id.
  private final Map<Object, Disposable> listening = new HashMap<>();

  Stateless(Wire wire, Tools tools) {
    this.wire = wire;
    server =
        McpServer.builder()
            .serverInfo(Server.IDENTITY)
            .instructions(Server.INSTRUCTIONS)
            .jsonMapper(Wire.MAPPER)
            .feature(
                ToolsFeature.ofSync(
                    new Repository(tools),
                    Wire.MAPPER,
                    // The command checks its arguments: it takes 5 for "5", and gives hints.
                    (_, _) -> ValidationResponse.asValid("{}"),
                    0,
                    CacheScope.PRIVATE))
            .subscriptions(changes)
            .build();
  }

  void answer(JSONRPCRequest request) {
    switch (Objects.requireNonNull(
        server.handleBlocking(McpTransportContext.EMPTY, request).block())) {
      case McpTransportResponse.Result result -> wire.send(result.response());
      case McpTransportResponse.Error error -> wire.send(error.response());
      case McpTransportResponse.Streaming stream ->
          listening.put(McpStdio.idKey(request.id()), stream.messages().subscribe(wire::send));
      default -> throw new IllegalStateException("the SDK has a new kind of response");
    }
  }

  /// Any other request has its answer already.
  void cancel(@Nullable Object id) {
    Disposable stream = listening.remove(McpStdio.idKey(id));
    if (stream != null) {
      stream.dispose();
    }
  }

  void toolsChanged() {
    changes.broadcast(new ServerChange.ToolsListChanged());
  }

  /// Answers those who still listen.
  void close() {
    server.closeGracefully();
  }

  private record Repository(Tools tools) implements McpSyncToolRepository {
    @Override
    public ToolsPage list(McpRequestContext context, @Nullable String cursor) {
      return ToolsPage.of(tools.list());
    }

    @Override
    public McpSyncTool find(McpRequestContext context, String name) {
      return McpSyncTool.of(tools.named(name), this::call);
    }

    private McpSyncResponse<CallToolOutcome> call(
        McpRequestContext context, CallToolRequest request) {
      Implementation client = context.clientInfo();
      return McpSyncResponse.result(
          tools.call(client == null ? null : client.name(), request.name(), request.arguments()));
    }
  }
}
