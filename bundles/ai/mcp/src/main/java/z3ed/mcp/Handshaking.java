package z3ed.mcp;

import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.server.McpRequestHandler;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.Implementation;
import io.modelcontextprotocol.spec.McpSchema.InitializeRequest;
import io.modelcontextprotocol.spec.McpSchema.InitializeResult;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.ListToolsResult;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.ProtocolVersions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/// The revisions up to 2025-11-25, which begin with `initialize`.
final class Handshaking {
  private static final List<String> REVISIONS =
      List.of(
          ProtocolVersions.MCP_2024_11_05,
          ProtocolVersions.MCP_2025_03_26,
          ProtocolVersions.MCP_2025_06_18,
          ProtocolVersions.MCP_2025_11_25);

  private final Tools tools;
  private final McpServerSession session;
  private @Nullable String client;

  Handshaking(Wire wire, Tools tools) {
    this.tools = tools;
    session =
        new McpServerSession(
            "stdio",
            Duration.ZERO,
            new Transport(wire),
            request -> Mono.just(initialize(request)),
            Map.of(
                McpSchema.METHOD_PING, handler(_ -> Map.of()),
                McpSchema.METHOD_TOOLS_LIST, handler(_ -> list()),
                McpSchema.METHOD_TOOLS_CALL, handler(this::call)),
            Map.of());
    // Until it hears this, the SDK leaves every request unanswered, even a ping.
    session.handle(new JSONRPCNotification(McpSchema.METHOD_NOTIFICATION_INITIALIZED)).block();
  }

  void answer(JsonRpc.JSONRPCRequest request) {
    session.handle(new JSONRPCRequest(request.method(), request.id(), request.params())).block();
  }

  void toolsChanged() {
    if (client != null) {
      session.sendNotification(McpSchema.METHOD_NOTIFICATION_TOOLS_LIST_CHANGED, Map.of()).block();
    }
  }

  private InitializeResult initialize(InitializeRequest request) {
    client = request.clientInfo().name();
    String wanted = request.protocolVersion();
    return InitializeResult.builder(
            REVISIONS.contains(wanted) ? wanted : REVISIONS.getLast(),
            ServerCapabilities.builder().tools(true).build(),
            Wire.MAPPER.convertValue(Server.IDENTITY, Implementation.class))
        .instructions(Server.INSTRUCTIONS)
        .build();
  }

  private ListToolsResult list() {
    return Wire.MAPPER.convertValue(Map.of("tools", tools.list()), ListToolsResult.class);
  }

  private CallToolResult call(@Nullable Object params) {
    CallToolRequest request = decode(params, new TypeRef<>() {});
    return Wire.MAPPER.convertValue(
        tools.call(client, request.name(), request.arguments()), CallToolResult.class);
  }

  private static McpRequestHandler<?> handler(Function<@Nullable Object, Object> answer) {
    return (_, params) ->
        Mono.fromSupplier(() -> answer.apply(params))
            .onErrorMap(McpException.class, e -> error(e.error().code(), e.error().message()));
  }

  private static <T> T decode(@Nullable Object params, TypeRef<T> type) {
    if (params == null) {
      throw error(ErrorCodes.INVALID_PARAMS, "the params are missing");
    }
    try {
      return Wire.MAPPER.convertValue(params, type);
    } catch (IllegalArgumentException _) {
      throw error(ErrorCodes.INVALID_PARAMS, "the params are malformed");
    }
  }

  private static McpError error(int code, String message) {
    return McpError.builder(code).message(message).build();
  }

  private record Transport(Wire wire) implements McpServerTransport {
    @Override
    public Mono<Void> sendMessage(JSONRPCMessage message) {
      return Mono.fromRunnable(() -> wire.send(message));
    }

    @Override
    public <T> T unmarshalFrom(@Nullable Object params, TypeRef<T> type) {
      return decode(params, type);
    }

    @Override
    public Mono<Void> closeGracefully() {
      return Mono.empty();
    }
  }
}
