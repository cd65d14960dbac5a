package z3ed.session;

import java.util.List;
import picocli.CommandLine.Command;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.Team;

@Verb("proposal list")
@Command(description = "List the session's shared proposals and their votes.")
public final class ListProposals implements Action<ListProposals.Listing> {
  public record Listing(List<SharedProposal> proposals) implements Report {
    @Override
    public String text() {
      var table = new Table("ID", "By", "Status", "Votes", "Title");
      proposals.forEach(
          each -> table.row(each.id(), each.by(), each.standing(), each.tally(), each.title()));
      return proposals.isEmpty()
          ? "Nobody has shared a proposal. `z3ed agent list` shows your own."
          : table.toString();
    }
  }

  @Override
  public Listing run(Invocation caller) {
    try (Line line = caller.service(Team.class).open(caller)) {
      Ledger ledger = caller.service(Team.class).vetted(caller, line.ledger());
      return new Listing(
          ledger.proposals().stream().map(motion -> SharedProposal.of(ledger, motion)).toList());
    } catch (UserError e) {
      throw e.hint("these are a session's shared proposals; `z3ed agent list` shows your own");
    }
  }
}
