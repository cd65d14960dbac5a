package z3ed.session;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;
import z3ed.api.workspace.PreferOption;
import z3ed.api.workspace.Proposals;
import z3ed.session.api.Line;
import z3ed.session.api.Team;

@Verb("proposal submit")
@Command(description = "Share one of your pending proposals with the session, to be voted on.")
public final class SubmitProposal implements Action<SharedProposal> {
  @Option(
      names = "--proposal-id",
      paramLabel = "ID",
      description =
          "The proposal, as `agent list` shows it. The default is the latest pending one.")
  @Nullable String localId;

  @Mixin PreferOption prefer;

  @Override
  public SharedProposal run(Invocation caller) {
    try (Line line = caller.service(Team.class).open(caller)) {
      String id =
          Sharing.submit(
              caller, line, localId == null ? latest(caller) : localId, prefer.checked());
      return SharedProposal.find(caller, line.ledger(), id);
    }
  }

  private static String latest(Invocation caller) {
    return caller.service(Proposals.class).list(caller).stream()
        .filter(listed -> listed.status() == Proposals.Status.PENDING)
        .map(Proposals.Listed::id)
        .findFirst()
        .orElseThrow(() ->
            new UserError("there is no pending proposal")
                .hint("`z3ed agent run`, or any edit with --sandbox, makes one"));
  }
}
