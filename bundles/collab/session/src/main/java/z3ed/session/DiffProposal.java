package z3ed.session;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Difference;
import z3ed.api.workspace.Workspace;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.Team;

@Verb("proposal diff")
@Command(description = "Show what a shared proposal changes, from its patch.")
public final class DiffProposal implements Action<DiffProposal.Shown> {
  @Parameters(
      paramLabel = "ID",
      description = "The proposal, as `proposal list` shows it, or the start of that.")
  String id;

  @Option(
      names = "--image",
      paramLabel = "FILE",
      description = "Also draw before and after as a PNG, with the changes outlined.")
  @Nullable OutputFile image;

  public record Shown(SharedProposal proposal, List<Change> changes, int bytesChanged)
      implements Report {
    @Override
    public String text() {
      return "%s\n\n%s\n%s."
          .formatted(
              proposal.text(),
              Change.list(changes, Integer.MAX_VALUE),
              Change.total(changes, bytesChanged));
    }
  }

  @Override
  public Shown run(Invocation caller) {
    Team team = caller.service(Team.class);
    try (Line line = team.open(caller)) {
      Ledger ledger = line.ledger();
      Team.Pair edit = team.review(caller, ledger, id);
      Difference difference =
          caller.service(Workspace.class).difference(edit.before(), edit.after(), caller);
      if (image != null) {
        image.png().write(difference.draw().png());
      }
      return new Shown(
          SharedProposal.find(caller, ledger, id),
          difference.changes(),
          edit.before().differences(edit.after()).size());
    }
  }
}
