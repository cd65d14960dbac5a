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

@Verb("agent reject")
@Command(description = "Turn a proposal down. It stays in the list.")
public final class Reject implements Action<Reject.Rejected> {
  @Mixin Which which;

  public record Rejected(String proposalId, Status status) implements Report {
    @Override
    public String text() {
      return "Rejected " + Text.oneLine(proposalId) + ".";
    }
  }

  @Override
  public Rejected run(Invocation caller) {
    String id = which.required(caller);
    Store store = Store.of(caller);
    return store.exclusively(() -> {
      Proposal proposal = store.get(id);
      if (proposal.status(caller) == Status.ACCEPTED) {
        throw new UserError(id + " is already accepted")
            .hint("`z3ed history undo` or `z3ed history revert STEP` takes it back");
      }
      proposal.review(Status.REJECTED);
      return new Rejected(id, Status.REJECTED);
    });
  }
}
