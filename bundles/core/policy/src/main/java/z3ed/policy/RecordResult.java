package z3ed.policy;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.harness.TestResults;
import z3ed.api.harness.TestSuite;
import z3ed.api.workspace.Proposals;

@Verb("policy record")
@Command(
    description = "Record how a test suite did on the ROM, for policies that require that suite.")
public final class RecordResult implements Action<RecordResult.Recorded> {
  @Option(
      names = "--suite",
      required = true,
      paramLabel = "NAME",
      description = "As `test_suite` names it.")
  String suite;

  @Option(
      names = "--passed",
      required = true,
      paramLabel = "N",
      description = "How many tests passed.")
  int passed;

  @Option(names = "--total", required = true, paramLabel = "N", description = "How many there are.")
  int total;

  @Option(
      names = "--proposal-id",
      paramLabel = "ID",
      description = "What was tested is the ROM as accepting this proposal now would leave it.")
  @Nullable String proposalId;

  public record Recorded(String suite, int passed, int total, String sha256) implements Report {
    @Override
    public String text() {
      return "Recorded %d of %d for '%s' on the ROM with SHA-256 %s."
          .formatted(passed, total, Text.oneLine(suite), sha256);
    }
  }

  @Override
  public Recorded run(Invocation caller) {
    var score = new TestSuite.Score(passed, total, List.of());
    RomBytes tested =
        proposalId == null
            ? caller.romFile().bytes()
            : caller.service(Proposals.class).merged(caller, proposalId);
    caller.service(TestResults.class).record(tested, suite, score, caller);
    return new Recorded(suite, passed, total, tested.sha256());
  }
}
