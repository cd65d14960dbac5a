package z3ed.agent;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.agent.api.Chat;
import z3ed.agent.api.Companion;
import z3ed.agent.api.ProviderOptions;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.ai.AIService;
import z3ed.api.ai.Conversation;
import z3ed.api.ai.Message;
import z3ed.api.ai.Reply;
import z3ed.api.ai.Spending;
import z3ed.api.ai.Tokens;
import z3ed.api.ai.Tool;
import z3ed.api.ai.ToolCall;
import z3ed.api.ai.ToolResult;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Sandbox;
import z3ed.api.command.Written;

/// The loop for one message: ask the provider, run what it calls, and tell it the results, until it
/// has finished.
final class Errand {
  private static final Tool ASK =
      Tool.of(
          Chat.ASK,
          "Ask the user something that you cannot go on without.",
          List.of(new Tool.Parameter("question", "string", true, "One short question.")));

  private static final String RESET =
      "The sandbox has started again from the ROM as it is now. Earlier edits are in it only if the user accepted them.";
  private static final int LONGEST_LOGGED = 2_000;

  private final Invocation caller;
  private final AIService provider;
  private final Sandbox sandbox;
  private final List<Companion> companions;
  private final Chat.Listener listener;
  private final Pages pages;
  private final boolean dryRun;
  private final List<String> said = new ArrayList<>();
  private final List<String> commands = new ArrayList<>();
  private final List<Record> answers = new ArrayList<>();
  private final List<String> log = new ArrayList<>();
  private @Nullable Toolbox toolbox;
  private @Nullable String question;
  private Spending spent;
  private List<ToolResult> lastResults = List.of();

  Errand(
      Invocation caller,
      AIService provider,
      Sandbox sandbox,
      List<Companion> companions,
      Chat.Listener listener,
      Pages pages,
      boolean dryRun) {
    this.dryRun = dryRun;
    this.caller = caller;
    this.provider = provider;
    this.sandbox = sandbox;
    this.companions = companions;
    this.listener = listener;
    this.pages = pages;
    spent = Spending.none(provider.name());
  }

  /// Returns `before` with all that was said since.
  ///
  /// @param reset whether the edits that it tells of may be gone
  Transcript run(Transcript before, Message.User message, boolean reset) {
    if (!provider.usesTools()) {
      return converse(before.plus(message), (_, _) -> {});
    }
    String context =
        Stream.concat(
                Stream.of(message.context(), reset ? RESET : ""),
                companions.stream()
                    .map(companion ->
                        companion.briefing(caller, message.text(), before.messages().isEmpty())))
            .filter(part -> !part.isEmpty())
            .collect(joining("\n\n"));
    Transcript opened =
        (before.system().isEmpty() ? equipped(before) : before)
            .plus(new Message.User(message.text(), message.images(), context));
    return Bounds.on(caller, bounds -> converse(opened, bounds::admit));
  }

  private Transcript equipped(Transcript transcript) {
    String system = Prompt.system(caller, toolbox().verbs());
    List<Tool> always =
        Stream.concat(
                Stream.of(ASK),
                companions.stream().flatMap(companion -> companion.tools().stream()))
            .toList();
    return new Transcript(
        transcript.provider(),
        system,
        toolbox().firstTools(always, Prompt.BUDGET - system.length()),
        transcript.messages());
  }

  private Toolbox toolbox() {
    if (toolbox == null) {
      toolbox = new Toolbox(caller, sandbox, pages, this::execute);
    }
    return toolbox;
  }

  private Transcript converse(Transcript transcript, BiConsumer<List<ToolCall>, Spending> admit) {
    while (question == null) {
      caller.checkCancelled();
      var streamed = new AtomicBoolean();
      Reply reply =
          provider.reply(
              new Conversation(
                  transcript.system(),
                  transcript.tools(),
                  transcript.messages(),
                  piece -> {
                    streamed.set(true);
                    listener.text(piece);
                  }),
              caller);
      if (!reply.text().isBlank()) {
        said.add(reply.text().strip());
        log.add("AI Response: " + said.getLast());
        if (!streamed.get()) {
          listener.text(reply.text());
        }
      }
      switch (reply) {
        case Reply.Plan plan -> {
          return transcript.plus(follow(plan));
        }
        case Message.Assistant turn -> {
          spent = spent.plus(Ledger.spending(provider.name(), turn, caller));
          if (turn.calls().isEmpty()) {
            return transcript.plus(turn);
          } else if (!provider.usesTools()) {
            throw new UserError("the provider called a tool, though it says that it uses none");
          }
          admit.accept(turn.calls(), spent);
          lastResults = turn.calls().stream().map(this::call).toList();
          transcript = transcript.plus(turn).plus(new Message.Results(lastResults));
        }
      }
    }
    return transcript;
  }

  /// If one of its commands is not allowed, none of them runs.
  private Message follow(Reply.Plan plan) {
    plan.commands().forEach(command -> blaming(command, () -> sandbox.check(command)));
    for (List<String> command : plan.commands()) {
      if (allowed(command)) {
        blaming(
            command,
            () -> {
              Sandbox.Ran ran = record(command, sandbox.run(command));
              ran.warnings().forEach(caller::warn);
              if (ran.answer() != null && !(ran.answer() instanceof Written)) {
                answers.add(ran.answer());
              }
              log.add("Result: " + (ran.answer() == null ? "Done." : Report.textOf(ran.answer())));
            });
      }
    }
    spent = spent.plus(new Spending(provider.name(), "", 1, commands.size(), 0, 0, null));
    String text =
        Stream.of(
                Stream.of(plan.text()),
                commands.stream().map(command -> "> z3ed " + command),
                answers.stream().map(Report::textOf))
            .flatMap(lines -> lines)
            .collect(joining("\n"))
            .strip();
    return new Message.Assistant(
        text.isEmpty() ? "Nothing was run." : text, List.of(), null, "", Tokens.NONE);
  }

  /// The provider wrote the command, so its mistakes are not the user's wrong usage.
  static void blaming(List<String> command, Runnable work) {
    try {
      work.run();
    } catch (UserError e) {
      throw e.in(
          "`" + Words.join(command) + "`",
          e.kind() == UserError.Kind.USAGE ? UserError.Kind.FAILED : e.kind());
    }
  }

  private boolean allowed(List<String> command) {
    boolean allowed = listener.allows(Words.join(command));
    if (!allowed) {
      log.add("Declined: " + Words.join(command));
    }
    return allowed;
  }

  private Sandbox.Ran record(List<String> command, Sandbox.Ran ran) {
    commands.add(Words.join(command));
    log.add("Command: " + commands.getLast());
    return ran;
  }

  private Sandbox.Ran execute(List<String> command) {
    Runnable asking =
        () -> {
          if (!allowed(command)) {
            throw new UserError("the user declined to run this");
          }
        };
    return record(command, sandbox.run(command, asking));
  }

  private ToolResult call(ToolCall call) {
    caller.checkCancelled();
    listener.calling(call);
    ToolResult result;
    try {
      result = answer(call, Toolbox.arguments(call));
    } catch (UserError e) {
      caller.checkCancelled();
      result = ToolResult.failure(call, e);
      log.add(
          "Failed call: " + Text.shortened(call.name() + " " + call.arguments(), LONGEST_LOGGED));
    }
    log.add("Result: " + Text.shortened(result.text(), LONGEST_LOGGED));
    listener.called(result);
    return result;
  }

  private ToolResult answer(ToolCall call, JsonNode arguments) {
    if (question != null) {
      throw new UserError("this was not run, as your question has no answer yet");
    } else if (call.name().equals(ASK.name())) {
      return ToolResult.of(call, ask(arguments.path("question").asText().strip()));
    }
    for (Companion companion : companions) {
      if (companion.tools().stream().anyMatch(tool -> tool.name().equals(call.name()))) {
        return ToolResult.of(
            call, pages.first(companion.call(caller, call.name(), arguments, dryRun)));
      }
    }
    Toolbox.Done done = toolbox().call(call.name(), arguments);
    return new ToolResult(call, done.text(), false, done.images());
  }

  private String ask(String text) {
    if (text.isEmpty()) {
      throw UserError.usage("the question is missing");
    }
    log.add("Question: " + text);
    Optional<String> answer = listener.answer(text);
    question = answer.isEmpty() ? text : null;
    return answer
        .map(typed -> ProviderOptions.withoutKeys(caller, typed))
        .map("The user answers: "::concat)
        .orElse("The user will answer in their next message.");
  }

  /// A model may say that all is done when it is not.
  List<String> notes() {
    return lastResults.stream()
        .filter(result -> result.failed() && question == null)
        .map(result ->
            "The model's last call of %s failed, and it did not try again: %s"
                .formatted(result.call().name(), result.text().lines().findFirst().orElse("")))
        .toList();
  }

  List<String> said() {
    return List.copyOf(said);
  }

  List<String> commands() {
    return List.copyOf(commands);
  }

  List<Record> answers() {
    return List.copyOf(answers);
  }

  List<String> log() {
    return List.copyOf(log);
  }

  @Nullable String question() {
    return question;
  }

  Spending spent() {
    return spent;
  }
}
