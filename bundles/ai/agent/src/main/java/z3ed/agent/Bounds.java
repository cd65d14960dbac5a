package z3ed.agent;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.ai.Spending;
import z3ed.api.ai.ToolCall;
import z3ed.api.command.Call;
import z3ed.api.command.Setting;

/// Stops a model that does not come to an end, by turns, tokens and time.
final class Bounds {
  static final Setting TURNS =
      Setting.of("agent.max_turns", "How often a model is asked for one request.", "40")
          .checkedBy(Setting::number);
  static final Setting TOKENS =
      Setting.of(
              "agent.max_tokens", "How many tokens, in and out, one request may take.", "1000000")
          .checkedBy(Setting::number);
  static final Setting SECONDS =
      Setting.of("agent.max_seconds", "How long one request may take.", "900")
          .checkedBy(Setting::number);

  private static final int MOST_CALLS = 200;
  private static final int MOST_REPEATS = 5;

  private final int turns;
  private final int tokens;
  private final int seconds;
  private final Thread worker = Thread.currentThread();
  private final Thread clock;
  private List<String> lastCalls = List.of();
  private int repeats;
  private boolean late;
  private boolean closed;

  private Bounds(Call call) {
    turns = TURNS.number(call);
    tokens = TOKENS.number(call);
    seconds = SECONDS.number(call);
    clock = Thread.ofPlatform().daemon().start(this::keepTime);
  }

  /// Runs `work` against the clock, which is named as the cause if it interrupts that.
  static <T> T on(Call call, Function<Bounds, T> work) {
    var bounds = new Bounds(call);
    try {
      return work.apply(bounds);
    } catch (UserError e) {
      throw bounds.explain(e);
    } finally {
      bounds.close();
    }
  }

  private void keepTime() {
    try {
      Thread.sleep(Duration.ofSeconds(seconds));
    } catch (InterruptedException _) {
      return;
    }
    synchronized (this) {
      if (!closed) {
        late = true;
        worker.interrupt();
      }
    }
  }

  /// Throws [UserError] if the work may not go on with `calls`.
  void admit(List<ToolCall> calls, Spending spent) {
    List<String> these = calls.stream().map(call -> call.name() + call.arguments()).toList();
    repeats = these.equals(lastCalls) ? repeats + 1 : 1;
    lastCalls = these;
    if (repeats > MOST_REPEATS) {
      throw stopped("made the same call %d times in a row".formatted(repeats))
          .hint("try other words, or another model");
    } else if (calls.size() > MOST_CALLS) {
      throw stopped("made over %d calls at once".formatted(MOST_CALLS));
    } else if (spent.replies() >= turns) {
      throw over(TURNS, Numbers.count(turns, "turn"));
    } else if (spent.inputTokens() + spent.outputTokens() > tokens) {
      throw over(TOKENS, Numbers.count(tokens, "token"));
    }
  }

  private synchronized UserError explain(UserError failure) {
    return late ? over(SECONDS, Numbers.count(seconds, "second")) : failure;
  }

  private static UserError over(Setting limit, String amount) {
    return stopped("had not finished after " + amount)
        .hint("to allow more: z3ed config set %s N".formatted(limit.key()));
  }

  private static UserError stopped(String why) {
    return new UserError("the model %s, so it was stopped and no proposal was made".formatted(why));
  }

  private synchronized void close() {
    closed = true;
    clock.interrupt();
    if (late) {
      var _ = Thread.interrupted();
    }
  }
}
