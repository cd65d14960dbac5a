package z3ed.agent;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.agent.api.Chat;
import z3ed.agent.api.Effort;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;

@Verb("agent plan")
@Command(
    description =
        "Show the commands for a request and what they would change. It makes no proposal.")
public final class Plan implements Action<Effort> {
  @Mixin Request request;

  @Override
  public Effort run(Invocation caller) {
    return request.carryOut(caller, false, Chat.Listener.NONE);
  }
}
