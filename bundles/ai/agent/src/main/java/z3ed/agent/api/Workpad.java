package z3ed.agent.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.ai.Tool;
import z3ed.api.ai.ToolCall;
import z3ed.api.ai.ToolResult;
import z3ed.api.command.Invocation;

/// Every query and edit as a tool, on a sandbox whose edits gather in one proposal as a [Chat]'s
/// do. It is used by one thread at a time, with invocations from [Invocation#afresh].
@ProviderType
public interface Workpad {
  /// In a stable order. They change only with the plugins.
  List<Offer> tools(Invocation caller);

  /// Runs a tool, and stores the proposal anew if it edited or wrote. A failure is an answer too.
  Answer call(Invocation caller, ToolCall call);

  /// `edits` is whether it can change the sandbox's ROM or files.
  record Offer(Tool tool, boolean edits) {}

  /// What a call gave.
  ///
  /// @param data the query's result or the edit's changes, for [Invocation#json]; null if it failed
  ///   or is more than a page
  /// @param warnings what the text has before `data`
  /// @param proposalId the pending proposal that holds all edits so far
  record Answer(
      ToolResult result,
      @Nullable Record data,
      List<String> warnings,
      @Nullable String proposalId) {}
}
