package z3ed.policy;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.workspace.PolicyEvaluator;
import z3ed.api.workspace.PolicyFile;

@Verb("policy list")
@Command(description = "List the policies that are in force here.")
public final class ListPolicies implements Action<ListPolicies.Listing> {
  static final String NONE =
      "No policy applies here. `z3ed policy init` writes a file to start from.";

  public record Listed(
      String name, String type, PolicyEvaluator.Severity severity, String appliesTo, String file) {}

  public record Listing(List<Listed> policies) implements Report {
    @Override
    public String text() {
      var table = new Table("Name", "Type", "Severity", "Applies to", "File");
      policies.forEach(policy ->
          table.row(policy.name, policy.type, policy.severity, policy.appliesTo, policy.file));
      return policies.isEmpty() ? NONE : table.toString();
    }
  }

  @Override
  public Listing run(Invocation caller) {
    var listed = new ArrayList<Listed>();
    for (PolicyFile file : PolicyFile.all(caller)) {
      PolicyReader.Result read = PolicyReader.read(file, file::content, caller);
      for (String fault : read.faults()) {
        caller.warn(fault);
        caller.markFailed();
      }
      for (Policy policy : read.policies()) {
        listed.add(
            new Listed(
                policy.name(),
                policy.type(),
                policy.severity(),
                policy.directEdits() ? "all" : "proposals",
                file.path().toString()));
      }
    }
    return new Listing(listed);
  }
}
