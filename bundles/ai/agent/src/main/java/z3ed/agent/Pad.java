package z3ed.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.agent.api.Workpad;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.ai.Spending;
import z3ed.api.ai.ToolCall;
import z3ed.api.ai.ToolResult;
import z3ed.api.command.Invocation;
import z3ed.api.command.Sandbox;

/// The [Workpad].
final class Pad implements Workpad {
  /// A client's model is a large one, but its context is not free.
  private static final int PAGE = 24_000;

  private final String client;
  private final Pages pages = new Pages(PAGE);
  private Gathering gathering = Gathering.NONE;

  Pad(String client) {
    this.client = client;
  }

  @Override
  public List<Offer> tools(Invocation caller) {
    Sandbox sandbox = caller.sandbox(true);
    return Stream.concat(
            new Toolbox(caller, sandbox, pages, sandbox::run)
                .commands()
                .map(command -> new Offer(command.tool(), command.command().edits())),
            Stream.of(new Offer(Pages.READ_MORE, false)))
        .toList();
  }

  @Override
  public Answer call(Invocation caller, ToolCall call) {
    try {
      gathering = gathering.stillOpen(caller);
      Sandbox sandbox = gathering.sandbox(caller, true);
      var ran = new ArrayList<String>();
      var toolbox =
          new Toolbox(
              caller,
              sandbox,
              pages,
              words -> {
                ran.add(Words.join(words));
                return sandbox.run(words);
              });
      Sandbox.State before = sandbox.state();
      Toolbox.Done done = toolbox.call(call.name(), Toolbox.arguments(call));
      if (!sandbox.state().equals(before)) {
        List<String> log = ran.stream().map(command -> "Command: " + command).toList();
        gathering =
            gathering
                .after(
                    sandbox.state(),
                    "Edits by " + client,
                    ran,
                    log,
                    new Spending("mcp", "", 0, 1, 0, 0, null))
                .propose(caller, List.of());
      }
      return new Answer(
          new ToolResult(call, done.text(), false, done.images()),
          done.data(),
          done.warnings(),
          proposalId());
    } catch (UserError e) {
      return new Answer(ToolResult.failure(call, e), null, List.of(), proposalId());
    }
  }

  private @Nullable String proposalId() {
    return gathering.proposal() == null ? null : gathering.proposal().id();
  }
}
