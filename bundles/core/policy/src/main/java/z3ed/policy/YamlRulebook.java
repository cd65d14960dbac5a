package z3ed.policy;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.harness.TestResults;
import z3ed.api.harness.TestSuite;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.PolicyEvaluator.Candidate;
import z3ed.api.workspace.PolicyEvaluator.Objection;
import z3ed.api.workspace.PolicyEvaluator.Severity;
import z3ed.api.workspace.PolicyFile;
import z3ed.api.workspace.Rulebook;

/// The bundle's one component. It remembers nothing, so an edit to a file takes effect at once.
@Service({Rulebook.class, TestResults.class})
public final class YamlRulebook implements Rulebook, TestResults {
  @Override
  public List<Objection> judge(List<PolicyFile> files, Candidate candidate, Invocation caller) {
    var objections = new ArrayList<Objection>();
    for (PolicyFile file : files) {
      PolicyReader.Result read = PolicyReader.read(file, file::content, caller);
      read.mistakes()
          .forEach(
              mistake -> objections.add(new Objection(file.name(), mistake, Severity.CRITICAL)));
      read.policies().forEach(policy -> objections.addAll(policy.judge(candidate, caller)));
    }
    return objections;
  }

  @Override
  public Contents read(PolicyFile file, Supplier<Bytes> content, Invocation caller) {
    PolicyReader.Result read = PolicyReader.read(file, content, caller);
    return new Contents(
        read.enabled(), read.policies().stream().map(Policy::name).toList(), read.faults());
  }

  @Override
  public void recordOverride(
      Candidate candidate, List<Objection> objections, String reason, Invocation caller) {
    new AuditLog(caller.dataDir())
        .append(
            new AuditLog.Entry(
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                System.getProperty("user.name"),
                AtomicFile.resolve(caller.requireRom()).toString(),
                caller.commandLine(),
                candidate.proposal() == null ? null : candidate.proposal().id(),
                reason,
                objections.stream()
                    .map(objection -> objection.severity() + " " + objection)
                    .toList(),
                Change.total(candidate.changes(), candidate.bytes().changed().size()),
                candidate.before().sha256(),
                candidate.after().sha256()));
  }

  @Override
  public void record(RomBytes tested, String suite, TestSuite.Score score, Invocation caller) {
    if (TestRequirement.builtIn(suite, caller).isPresent()) {
      throw UserError.usage(
          "z3ed runs '%s' itself, so no result can be recorded for it".formatted(suite));
    }
    new Scores(caller.dataDir()).put(tested, suite, score);
  }
}
