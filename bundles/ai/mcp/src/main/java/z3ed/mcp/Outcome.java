package z3ed.mcp;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.modern.McpSchema.CallToolResult;
import io.modelcontextprotocol.modern.McpSchema.ImageContent;
import io.modelcontextprotocol.modern.McpSchema.TextContent;
import org.jspecify.annotations.Nullable;
import z3ed.agent.api.Workpad;
import z3ed.api.Text;
import z3ed.api.ai.Image;
import z3ed.api.ai.ToolResult;
import z3ed.api.command.Invocation;
import z3ed.api.store.Json;

/// What a call gave, holding nothing of the plugin that gave it.
///
/// @param data null if it failed or is more than a page
/// @param closedId the proposal that a person has dealt with since the call before
record Outcome(
    ToolResult result,
    @Nullable ObjectNode data,
    @Nullable String proposalId,
    @Nullable String closedId) {
  static Outcome of(Workpad.Answer answer, @Nullable String closedId, Invocation caller) {
    ObjectNode data = null;
    if (answer.data() != null) {
      data = Json.parse(caller.json(answer.data()), "the result");
      for (String warning : answer.warnings()) {
        data.withArrayProperty("warnings").add(warning);
      }
    }
    return new Outcome(answer.result(), data, answer.proposalId(), closedId);
  }

  /// A client may show its model only the text or only the JSON, so each stands alone.
  ///
  /// @param proposed whether to say how the proposal is reviewed
  CallToolResult toResult(boolean proposed) {
    String text = Text.inert(result.text());
    ObjectNode json =
        data != null
            ? data.deepCopy()
            : Json.object().put(result.failed() ? "error" : "text", text);
    if (closedId != null) {
      String notice =
          "A person has dealt with %s, so the sandbox started again from the ROM. Its edits are there only if it was accepted."
              .formatted(closedId);
      json.put("notice", notice);
      text = notice + "\n" + text;
    }
    if (proposalId != null) {
      json.put("proposal_id", proposalId);
      if (proposed) {
        String review = "z3ed agent diff --proposal-id %s --image diff.png".formatted(proposalId);
        json.put("review_command", review);
        text +=
            "\nThe edits so far are in %s. The ROM is as it was. A person reviews them with: %s"
                .formatted(proposalId, review);
      }
    }
    CallToolResult.Builder builder =
        CallToolResult.builder()
            .isError(result.failed())
            .structuredContent(json)
            .addContent(TextContent.builder(text).build());
    for (Image image : result.images()) {
      builder.addContent(ImageContent.builder(image.base64(), image.mediaType()).build());
    }
    return builder.build();
  }
}
