package z3ed.agent;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.agent.api.Chat;
import z3ed.agent.api.Effort;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;

@Verb("agent run")
@Command(
    description =
        "Carry out a request in a sandbox, and propose what it changes. The ROM is left alone.")
public final class Run implements Action<Effort> {
  @Mixin Request request;

  @Option(names = "--dry-run", description = "Show the commands and changes, and make no proposal.")
  boolean dryRun;

  @Option(
      names = "--interactive",
      description = "Ask before each command, and let the model ask questions.")
  boolean interactive;

  @Override
  public Effort run(Invocation caller) {
    try {
      return request.carryOut(
          caller, !dryRun, interactive ? new Asking(caller) : Chat.Listener.NONE);
    } catch (Asking.Quit _) {
      throw new UserError("stopped, and no proposal was made");
    }
  }
}
