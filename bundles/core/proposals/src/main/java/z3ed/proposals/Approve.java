package z3ed.proposals;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Proposals.Status;
import z3ed.api.workspace.Review;

@Verb("agent approve")
@Command(description = "Approve a proposal, which meets every review that a policy requires of it.")
public final class Approve implements Action<Approve.Approved> {
  @Mixin Which which;

  public record Approved(String proposalId, String resultSha256) implements Report {
    @Override
    public String text() {
      return "Approved %s. The ROM is as it was.\nAccept it:  z3ed agent accept --proposal-id %1$s"
          .formatted(Text.oneLine(proposalId));
    }
  }

  @Override
  public Approved run(Invocation caller) {
    Proposal proposal = Store.of(caller).get(which.required(caller));
    if (proposal.status(caller) == Status.REJECTED) {
      throw new UserError("%s is already rejected".formatted(proposal.id()));
    }
    Reviews reviews = proposal.reviews();
    reviews.add(Review.APPROVAL);
    return new Approved(proposal.id(), reviews.resultSha256());
  }
}
