package z3ed.session;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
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
      try {
        if (verdict(line, whole) == null) {
          line.vote(whole, choice == Choice.YES);
        } else {
          caller.warn("it was decided before your vote");
        }
      } catch (UserError e) {
        // Another member's vote may just have decided it.
        if (verdict(line, whole) == null) {
          throw e;
        }
      }
      SeatStore.of(caller)
          .update(member -> {
            var _ =
                choice == Choice.YES ? member.approved.add(whole) : member.approved.remove(whole);
          });
      return SharedProposal.find(line.ledger(), whole);
    }
  }

  private static @Nullable Boolean verdict(Line line, String id) {
    return Motions.find(line.ledger(), id).accepted();
  }
}
