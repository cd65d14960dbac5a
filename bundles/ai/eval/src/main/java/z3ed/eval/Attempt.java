package z3ed.eval;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.agent.api.Agents;
import z3ed.agent.api.Chat;
import z3ed.api.UserError;
import z3ed.api.ai.Message;
import z3ed.api.ai.Spending;
import z3ed.api.ai.ToolCall;
import z3ed.api.command.Invocation;

/// One model's try at one task.
///
/// @param why set if it failed
/// @param calls all that it called, those that failed too
/// @param said its last words
/// @param millis the loop's time, without set-up and judging
public record Attempt(
    String task,
    Task.Level level,
    boolean passed,
    @Nullable String why,
    List<String> calls,
    String said,
    Spending usage,
    long millis) {

  /// Throws [UserError] if the provider is out of order.
  static Attempt make(Bench bench, Contender contender, Task task) {
    Invocation caller = bench.prepare(contender.caller(), task);
    var provider = new Watched(contender.provider());
    Chat chat = caller.service(Agents.class).chat(new Chat.Options(true, false, false, provider));
    var calls = new ArrayList<String>();
    var message = new Message.User(task.prompt(), List.of(), Closing.ASKED);
    long start = System.nanoTime();
    List<String> said = List.of();
    UserError stop = null;
    try {
      said = chat.send(caller, message, new Absent(calls, provider.usesTools())).said();
    } catch (UserError e) {
      stop = e;
    }
    long millis = Duration.ofNanos(System.nanoTime() - start).toMillis();
    caller.checkCancelled();
    if (stop != null && provider.isOutage(stop, caller)) {
      throw stop.in(contender.name())
          .hint("the run stopped at %s, and has no score".formatted(task.id()));
    }
    String last = said.isEmpty() ? "" : said.getLast();
    String why =
        stop != null
            ? stop.getMessage()
            : new Judge(caller, task)
                .fault(chat.state().orElseThrow().result())
                .or(() -> Closing.fault(task, last))
                .orElse(null);
    return new Attempt(
        task.id(), task.level(), why == null, why, calls, last, chat.spending(), millis);
  }

  /// A user who is not there. A planner calls no tools, so its commands are noted instead.
  private record Absent(List<String> calls, boolean usesTools) implements Chat.Listener {
    @Override
    public void calling(ToolCall call) {
      calls.add(call.name() + " " + call.arguments());
    }

    @Override
    public boolean allows(String command) {
      if (!usesTools) {
        calls.add(command);
      }
      return true;
    }

    @Override
    public Optional<String> answer(String question) {
      return Optional.of("Nobody is here. Decide for yourself.");
    }
  }
}
