package z3ed.agent;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.agent.api.Agents;
import z3ed.agent.api.Chat;
import z3ed.agent.api.Effort;
import z3ed.agent.api.ProviderOptions;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.ai.AIService;
import z3ed.api.ai.Conversation;
import z3ed.api.ai.Image;
import z3ed.api.ai.Message;
import z3ed.api.ai.Reply;
import z3ed.api.ai.Spending;
import z3ed.api.command.InputFile;
import z3ed.api.command.Invocation;

/// The arguments that `agent run` and `agent plan` share.
final class Request {
  @Parameters(arity = "0..*", paramLabel = "PROMPT", description = "The same as --prompt.")
  @Nullable List<String> words;

  @Option(
      names = "--prompt",
      paramLabel = "TEXT",
      description = "The change or question, in words.")
  @Nullable String option;

  @Option(
      names = "--image",
      paramLabel = "FILE",
      description = "A picture for the model to see. It may be given several times.")
  List<InputFile> images = List.of();

  @Mixin ProviderOptions provider = new ProviderOptions();

  @Option(names = "--no-expand", description = "Fail rather than grow the ROM to make room.")
  boolean noExpand;

  @Option(
      names = "--sandbox",
      description = "Changes nothing: the agent always works in a sandbox.")
  boolean sandbox;

  private String prompt() {
    String prompt =
        option != null ? option : String.join(" ", requireNonNullElse(words, List.of()));
    if (prompt.isBlank() || (option != null && words != null)) {
      throw UserError.usage("give one prompt, in quotes")
          .hint("for example: z3ed agent run \"Place a bush at 3,4\"");
    }
    return prompt;
  }

  Effort carryOut(Invocation typed, boolean proposes, Chat.Listener listener) {
    Invocation caller = provider.apply(typed);
    var message =
        new Message.User(
            ProviderOptions.withoutKeys(caller, prompt()),
            images.stream().map(Image::read).toList());
    ProviderOptions.suggestions(caller).forEach(caller::warn);
    AIService chosen = ProviderOptions.chosen(caller);
    if (!proposes && !chosen.usesTools() && caller.currentRom().isEmpty()) {
      return withoutRom(caller, chosen, message.text());
    }
    Chat chat =
        caller.service(Agents.class).chat(new Chat.Options(!noExpand, proposes, true, chosen));
    Effort effort = chat.send(caller, message, listener);
    if (effort.question() != null) {
      caller.warn(
          "the request is not done, so no proposal was made: repeat it with the answer, or use --interactive or `agent chat`");
      caller.markFailed();
    } else if (proposes) {
      chat.end(caller);
    }
    return effort;
  }

  /// A planner can still say what it would run.
  private static Effort withoutRom(Invocation caller, AIService planner, String prompt) {
    Reply reply = planner.reply(new Conversation(prompt), caller);
    List<List<String>> commands = reply instanceof Reply.Plan plan ? plan.commands() : List.of();
    commands.forEach(command -> Errand.blaming(command, () -> caller.sandbox(true).check(command)));
    return new Effort(
        prompt,
        planner.name(),
        reply.text().isEmpty() ? List.of() : List.of(reply.text()),
        commands.stream().map(Words::join).toList(),
        List.of(),
        List.of(),
        0,
        List.of(),
        List.of(),
        true,
        null,
        Spending.none(planner.name()),
        null);
  }
}
