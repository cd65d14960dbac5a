package z3ed.mcp;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.modern.McpSchema.CallToolResult;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import io.modelcontextprotocol.modern.McpSchema.Tool;
import io.modelcontextprotocol.modern.McpSchema.ToolAnnotations;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import z3ed.agent.api.Agents;
import z3ed.agent.api.Workpad;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.ai.ToolCall;
import z3ed.api.ai.ToolResult;
import z3ed.api.command.Invocation;
import z3ed.api.command.PluginHost;
import z3ed.api.workspace.Proposals;

/// A [Workpad] in MCP's terms, for one thread at a time.
final class Tools {
  private static final String NAMELESS = "an MCP client";
  private static final int LONGEST_NAME = 100;

  private final Invocation caller;
  private final Agents agents;
  private final List<PluginHost> hosts;

  /// What the client may believe the tools to be. Null until it first asks.
  private @Nullable List<Tool> known;

  /// Null until the first call, which tells whose it is.
  private @Nullable Workpad pad;

  private @Nullable String proposalId;

  Tools(Invocation caller) {
    this.caller = caller;
    agents = caller.service(Agents.class);
    hosts = caller.services(PluginHost.class);
  }

  List<Tool> list() {
    try {
      known = caller.afresh(agents.workpad(NAMELESS)::tools).stream().map(Tools::tool).toList();
      return known;
    } catch (RuntimeException | LinkageError e) {
      throw new McpException(ErrorCodes.INTERNAL_ERROR, "cannot list the tools: " + e.getMessage());
    }
  }

  /// Takes up a change of plugins, and says whether that changed the list. Without one it is quick.
  boolean haveChanged() {
    List<Tool> before = known;
    if (before == null || hosts.stream().allMatch(host -> host.isCurrent(caller.dataDir()))) {
      return false;
    }
    try {
      return !list().equals(before);
    } catch (McpException _) {
      // The client learns why when it asks for the list.
      return true;
    }
  }

  /// No tool is destructive, as none reaches the ROM or any file of the user's.
  private static Tool tool(Workpad.Offer offer) {
    return Tool.builder(offer.tool().name(), Wire.MAPPER, offer.tool().schema().toString())
        .description(offer.tool().description())
        .annotations(
            ToolAnnotations.builder()
                .readOnlyHint(!offer.edits())
                .destructiveHint(false)
                .idempotentHint(!offer.edits())
                .openWorldHint(false)
                .build())
        .build();
  }

  /// Throws [McpException] if there is none.
  Tool named(String name) {
    return (known != null ? known : list())
        .stream()
            .filter(tool -> tool.name().equals(name))
            .findFirst()
            .orElseThrow(
                () -> McpException.invalidParams("there is no tool '%s'".formatted(brief(name))));
  }

  CallToolResult call(
      @Nullable String client, String name, @Nullable Map<String, Object> arguments) {
    boolean edits = !named(name).annotations().readOnlyHint();
    if (pad == null) {
      pad = agents.workpad(client == null || client.isBlank() ? NAMELESS : brief(client));
    }
    Workpad workpad = pad;
    var call =
        new ToolCall(
            "",
            name,
            Wire.MAPPER
                .convertValue(requireNonNullElse(arguments, Map.of()), JsonNode.class)
                .toString());
    String earlier = proposalId;
    Outcome outcome;
    try {
      outcome =
          caller.afresh(fresh -> {
            boolean closed =
                earlier != null && !fresh.service(Proposals.class).isPending(fresh, earlier);
            return Outcome.of(workpad.call(fresh, call), closed ? earlier : null, fresh);
          });
    } catch (Throwable e) {
      // Whatever a plugin throws, the client gets an answer and keeps its edits.
      UserError error = UserError.of(e, "this is a bug in z3ed or a plugin");
      outcome = new Outcome(ToolResult.failure(call, error), null, earlier, null);
    }
    proposalId = outcome.proposalId();
    return outcome.toResult(edits || !Objects.equals(proposalId, earlier));
  }

  private static String brief(String name) {
    return Text.oneLine(
        name.codePoints().limit(LONGEST_NAME).mapToObj(Character::toString).collect(joining()));
  }
}
