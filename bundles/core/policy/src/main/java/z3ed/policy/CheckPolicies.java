package z3ed.policy;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.InputFile;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.workspace.PolicyEvaluator;
import z3ed.api.workspace.PolicyFile;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.Review;
import z3ed.api.workspace.Verdict;
import z3ed.api.workspace.Workspace;

@Verb("policy check")
@Command(
    description =
        "Find mistakes in policy files, or judge what has changed in the ROM. Either exits with 1.")
public final class CheckPolicies implements Action<CheckPolicies.Checked> {
  @Parameters(paramLabel = "FILE", description = "Check these, and not the files that apply here.")
  List<String> named = List.of();

  @Option(
      names = "--base",
      paramLabel = "FILE",
      description =
          "Also judge the changes from this ROM to the present one, such as those that git brought in.")
  @Nullable InputFile base;

  @Option(
      names = "--as-proposal",
      description =
          "Judge them as an approved proposal, by every policy, and not as a direct edit.")
  boolean asProposal;

  /// What the check found.
  ///
  /// @param remarks on rules that are well formed, and may not do what was meant
  public record Checked(
      List<String> files,
      int policies,
      List<String> mistakes,
      List<String> remarks,
      @Nullable Verdict verdict)
      implements Report {
    @Override
    public String text() {
      return (files.isEmpty() ? ListPolicies.NONE : ofFiles())
          + (verdict == null ? "" : "\n" + verdict.text());
    }

    private String ofFiles() {
      var lines = new StringJoiner("\n");
      mistakes.forEach(mistake -> lines.add("mistake: " + Text.oneLine(mistake)));
      remarks.forEach(remark -> lines.add("note: " + Text.oneLine(remark)));
      return lines
          .add(
              "%s, %d %s in force, %s."
                  .formatted(
                      Numbers.count(files.size(), "file"),
                      policies,
                      policies == 1 ? "policy" : "policies",
                      Numbers.count(mistakes.size(), "mistake")))
          .toString();
    }
  }

  @Override
  public Checked run(Invocation caller) {
    if (base == null ? asProposal : !named.isEmpty()) {
      throw UserError.usage(
          base == null
              ? "--as-proposal goes with --base"
              : "--base judges by the files that apply here, so name none");
    }
    caller.namedRom().ifPresent(_ -> caller.romFile());
    // A file that the user names may be anywhere.
    List<PolicyFile> files =
        named.isEmpty()
            ? PolicyFile.all(caller)
            : named.stream()
                .map(name -> new PolicyFile(caller.path(name), caller.project(), true))
                .toList();
    var policies = new ArrayList<Policy>();
    var mistakes = new ArrayList<String>();
    for (PolicyFile file : files) {
      PolicyReader.Result read =
          PolicyReader.read(
              file,
              named.isEmpty() ? file::content : () -> Bytes.read(file.path(), PolicyFile.LIMIT),
              caller);
      policies.addAll(read.policies());
      mistakes.addAll(read.faults());
    }
    var remarks = new ArrayList<String>();
    policies.forEach(policy -> remarks.addAll(policy.remarks(caller)));
    Verdict verdict = base == null ? null : judge(base.rom().bytes(), caller);
    if (verdict != null && !asProposal && !policies.stream().allMatch(Policy::directEdits)) {
      remarks.add("only the policies with `applies_to: all` were asked; --as-proposal asks all");
    }
    if (!mistakes.isEmpty() || (verdict != null && verdict.decision() != Verdict.Decision.PASS)) {
      caller.markFailed();
    }
    return new Checked(
        files.stream().map(file -> file.path().toString()).toList(),
        policies.size(),
        mistakes,
        remarks,
        verdict);
  }

  private Verdict judge(RomBytes before, Invocation caller) {
    Workspace workspace = caller.service(Workspace.class);
    RomBytes after = caller.romFile().bytes();
    var approved = new Proposals.Facts("the change", 1, 0, EnumSet.allOf(Review.class));
    return workspace.judge(
        caller,
        new PolicyEvaluator.Candidate(
            before, after, workspace.diff(before, after, caller), asProposal ? approved : null));
  }
}
