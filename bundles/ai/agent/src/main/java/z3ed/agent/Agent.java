package z3ed.agent;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.ai.AIService;
import z3ed.api.ai.AIService.Exchange;
import z3ed.api.command.Invocation;
import z3ed.api.command.Sandbox;
import z3ed.api.command.Written;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

/// One request, from its words to its proposal.
final class Agent {
  private static final int MOST_REPLIES = 50;

  private final Invocation caller;
  private final String prompt;
  private final AIService provider;
  private final Sandbox sandbox;
  private final List<Exchange> exchanges = new ArrayList<>();
  private final List<String> commands = new ArrayList<>();
  private final List<Record> answers = new ArrayList<>();
  private final List<String> said = new ArrayList<>();
  private final List<String> log = new ArrayList<>();

  Agent(Request request, Invocation caller) {
    this.caller = caller;
    prompt = request.prompt();
    provider = request.provider(caller);
    sandbox = caller.sandbox(!request.noExpand);
  }

  /// Works the request through and keeps nothing. With no ROM, it can still say what it would run.
  Effort plan(boolean interactive) {
    if (caller.currentRom().isEmpty()) {
      ask().commands().forEach(command -> commands.add(Words.join(command)));
      return new Effort(
          prompt,
          provider.name(),
          said,
          commands,
          answers,
          List.of(),
          0,
          List.of(),
          List.of(),
          true,
          null);
    }
    converse(interactive);
    return work(List.copyOf(sandbox.files().keySet()), true, null);
  }

  /// Works the request through, and proposes what it changed or wrote.
  Effort run(boolean interactive) {
    converse(interactive);
    RomFile base = caller.romFile();
    if (sandbox.result().equals(base.bytes()) && sandbox.files().isEmpty()) {
      return work(List.of(), false, null);
    }
    var done =
        new Proposals.Work(
            prompt,
            provider.name(),
            commands,
            log,
            sandbox.notes(),
            base,
            sandbox.result(),
            sandbox.files());
    Proposals.Stored stored = caller.service(Proposals.class).create(caller, done);
    return work(stored.files().stream().map(Path::toString).toList(), false, stored.id());
  }

  private Effort work(List<String> files, boolean dryRun, @Nullable String proposalId) {
    RomBytes base = caller.romFile().bytes();
    List<Change> changes = caller.service(Workspace.class).diff(base, sandbox.result(), caller);
    int bytes = base.differences(sandbox.result()).size();
    return new Effort(
        prompt,
        provider.name(),
        said,
        commands,
        answers,
        changes,
        bytes,
        sandbox.notes(),
        files,
        dryRun,
        proposalId);
  }

  private void converse(boolean interactive) {
    var _ = caller.romFile();
    for (int replies = 0; replies < MOST_REPLIES; replies++) {
      AIService.Reply reply = ask();
      for (List<String> command : reply.commands()) {
        String result =
            !interactive || confirm(command) ? execute(command) : "The user declined to run this.";
        exchanges.add(new Exchange(command, result));
      }
      if (reply.last()) {
        return;
      }
    }
    throw new UserError(
        "the provider had not finished after %d replies, so no proposal was made"
            .formatted(MOST_REPLIES));
  }

  /// The next reply. If one of its commands is not allowed, none of them runs.
  private AIService.Reply ask() {
    AIService.Reply reply =
        provider.reply(new AIService.Conversation(prompt, List.copyOf(exchanges)), caller);
    for (List<String> command : reply.commands()) {
      try {
        sandbox.check(command);
      } catch (UserError e) {
        throw failed(command, e);
      }
    }
    if (!reply.text().isEmpty()) {
      said.add(reply.text());
      log.add("AI Response: " + reply.text());
    }
    return reply;
  }

  private String execute(List<String> command) {
    commands.add(Words.join(command));
    log.add("Command: " + commands.getLast());
    try {
      Optional<Record> answer = sandbox.run(command);
      answer.filter(result -> !(result instanceof Written)).ifPresent(answers::add);
      String result = answer.map(Effort::show).orElse("Done.");
      log.add("Result: " + result);
      return result;
    } catch (UserError e) {
      throw failed(command, e);
    }
  }

  /// The provider wrote the command, so its mistakes are not the user's wrong usage.
  private static UserError failed(List<String> command, UserError cause) {
    return cause.in(
        "`" + Words.join(command) + "`",
        cause.kind() == UserError.Kind.USAGE ? UserError.Kind.FAILED : cause.kind());
  }

  private boolean confirm(List<String> command) {
    while (true) {
      String answer =
          caller.ask("Run `%s`? [y]es, [n]o, [q]uit: ".formatted(Words.join(command))).orElse("q");
      switch (answer.strip().toLowerCase(Locale.ROOT)) {
        case "y", "yes" -> {
          return true;
        }
        case "n", "no" -> {
          log.add("Declined: " + Words.join(command));
          return false;
        }
        case "q", "quit" -> throw new UserError("stopped, and no proposal was made");
        default -> {}
      }
    }
  }
}
