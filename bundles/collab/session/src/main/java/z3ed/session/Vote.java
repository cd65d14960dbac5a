package z3ed.session;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;
import z3ed.session.api.Line;
import z3ed.session.api.Team;

@Verb("proposal vote")
@Command(
    description = "Vote on a shared proposal. A later vote replaces the earlier one.",
    footer = {
      "",
      "Your policies take a yes for your approval, even after the proposal is accepted."
    })
public final class Vote implements Action<SharedProposal> {
  enum Choice {
    YES,
    NO
  }

  @Parameters(
      index = "0",
      paramLabel = "ID",
      description = "The proposal, as `proposal list` shows it, or the start of that.")
  String id;

  @Parameters(index = "1", paramLabel = "VOTE", description = "yes or no.")
  Choice choice;

  @Override
  public SharedProposal run(Invocation caller) {
    try (Line line = caller.service(Team.class).open(caller)) {
      String whole = Motions.find(line.ledger(), id).shared().id();
      caller.service(Team.class).vote(caller, line, whole, choice == Choice.YES);
      return SharedProposal.find(caller, line.ledger(), whole);
    }
  }
}
