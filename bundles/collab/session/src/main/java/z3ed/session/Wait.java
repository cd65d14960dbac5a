package z3ed.session;

import java.time.Duration;
import java.time.Instant;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Verb;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.Team;

@Verb("proposal wait")
@OwnProcess
@Command(
    description =
        "Wait for a shared proposal's verdict. It exits with 0 if that is accepted, 5 if rejected, and 6 if the time is up.")
public final class Wait implements Action<SharedProposal> {
  private static final Duration TICK = Duration.ofMillis(500);

  @Parameters(
      paramLabel = "ID",
      description = "The proposal, as `proposal list` shows it, or the start of that.")
  String id;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Give up after this long. The default is never.")
  int timeout = Integer.MAX_VALUE;

  @Override
  public SharedProposal run(Invocation caller) {
    Numbers.within("--timeout", timeout, 0, Integer.MAX_VALUE);
    try (Line line = caller.service(Team.class).open(caller)) {
      Instant deadline = Instant.now().plusSeconds(timeout);
      Ledger ledger = line.ledger();
      Ledger.Motion motion = Motions.find(ledger, id);
      while (motion.accepted() == null && Instant.now().isBefore(deadline)) {
        caller.checkCancelled();
        ledger = line.await(ledger, TICK);
        motion = Motions.find(ledger, motion.shared().id());
      }
      var proposal = SharedProposal.find(caller, ledger, motion.shared().id());
      if (Boolean.TRUE.equals(motion.accepted())) {
        return proposal;
      }
      var error =
          motion.accepted() == null
              ? new UserError(
                  UserError.Kind.UNDECIDED,
                  "the proposal is still open after " + Numbers.count(timeout, "second"))
              : new UserError(
                  UserError.Kind.REJECTED,
                  "the proposal was rejected (%s)".formatted(proposal.tally()));
      line.trouble().ifPresent(error::hint);
      throw error.detail("proposal", proposal);
    }
  }
}
