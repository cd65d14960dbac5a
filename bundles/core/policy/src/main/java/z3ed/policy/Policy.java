package z3ed.policy;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.workspace.PolicyEvaluator.Candidate;
import z3ed.api.workspace.PolicyEvaluator.Objection;
import z3ed.api.workspace.PolicyEvaluator.Severity;
import z3ed.api.workspace.Rule;

/// One item of a file's `policies`.
///
/// @param directEdits whether it judges those too, and not only proposals
record Policy(
    String name, String type, Severity severity, boolean directEdits, List<Clause> clauses) {
  /// A rule, where it stands, and what its author wants said when it is broken.
  record Clause(Rule rule, String place, @Nullable String message) {}

  List<Objection> judge(Candidate candidate, Call call) {
    if (candidate.proposal() == null && !directEdits) {
      return List.of();
    }
    var objections = new ArrayList<Objection>();
    for (Clause clause : clauses) {
      for (String fault : faults(clause, candidate, call)) {
        objections.add(
            new Objection(
                name,
                clause.message == null ? fault : "%s (%s)".formatted(fault, clause.message),
                severity));
      }
    }
    return objections;
  }

  private static List<String> faults(Clause clause, Candidate candidate, Call call) {
    try {
      return clause.rule.objections(candidate, call);
    } catch (RuntimeException e) {
      return List.of("cannot be evaluated: " + explain(e));
    }
  }

  /// A plugin's rule may throw anything.
  static String explain(RuntimeException e) {
    return UserError.of(e, "").getMessage();
  }

  List<String> remarks(Call call) {
    var remarks = new ArrayList<String>();
    for (Clause clause : clauses) {
      try {
        clause.rule.remarks(call).forEach(remark -> remarks.add(clause.place + ": " + remark));
      } catch (RuntimeException e) {
        remarks.add(clause.place + ": cannot be evaluated: " + explain(e));
      }
    }
    return remarks;
  }
}
