package z3ed.policy;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.workspace.PolicyFile;

@Verb("policy check")
@Command(
    description =
        "Find mistakes in policy files, and rules that can match nothing. A mistake exits with 1.")
public final class CheckPolicies implements Action<CheckPolicies.Checked> {
  @Parameters(paramLabel = "FILE", description = "Check these, and not the files that apply here.")
  List<String> named = List.of();

  /// What the check found.
  ///
  /// @param remarks on rules that are well formed, and may not do what was meant
  public record Checked(
      List<String> files, int policies, List<String> mistakes, List<String> remarks)
      implements Report {
    @Override
    public String text() {
      if (files.isEmpty()) {
        return ListPolicies.NONE;
      }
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
    if (!mistakes.isEmpty()) {
      caller.markFailed();
    }
    return new Checked(
        files.stream().map(file -> file.path().toString()).toList(),
        policies.size(),
        mistakes,
        policies.stream().flatMap(policy -> policy.remarks(caller).stream()).toList());
  }
}
