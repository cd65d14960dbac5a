package z3ed.api.ai;

import static java.util.stream.Collectors.joining;

import java.util.List;
import z3ed.api.UserError;

/// What came of a call: its answer or, if it `failed`, why.
public record ToolResult(ToolCall call, String text, boolean failed, List<Image> images) {
  public static ToolResult of(ToolCall call, String text) {
    return new ToolResult(call, text, false, List.of());
  }

  public static ToolResult failure(ToolCall call, UserError error) {
    return new ToolResult(
        call,
        "error: "
            + error.getMessage()
            + error.hints().stream().map(hint -> "\nhint: " + hint).collect(joining()),
        true,
        List.of());
  }
}
