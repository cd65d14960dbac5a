package z3ed.proposals;

import static java.util.stream.Collectors.joining;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Review;

@Verb("agent log")
@Command(description = "Show what was asked and done to make a proposal.")
public final class ShowLog implements Action<ShowLog.Log> {
  @Mixin Which which;

  public record Log(String proposalId, List<String> log) implements Report {
    @Override
    public String text() {
      return log.stream().map(Text::oneLine).collect(joining("\n"));
    }
  }

  @Override
  public Log run(Invocation caller) {
    Proposal proposal = Store.of(caller).get(which.required(caller));
    List<String> log = proposal.log();
    if (log.isEmpty()) {
      throw new UserError(proposal.id() + " has no log");
    }
    proposal.wasShown(Review.LOG, caller);
    return new Log(proposal.id(), log);
  }
}
