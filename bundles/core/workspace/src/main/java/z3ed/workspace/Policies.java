package z3ed.workspace;

import java.util.ArrayList;
import java.util.function.Consumer;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.workspace.PolicyEvaluator;

/// Puts a write before every [PolicyEvaluator].
public final class Policies {
  private Policies() {}

  /// Throws [UserError] if any blocks it, and passes the other objections on as warnings.
  public static void ask(PolicyEvaluator.Candidate candidate, Call call) {
    var blocking = new ArrayList<String>();
    for (PolicyEvaluator policy : call.services(PolicyEvaluator.class)) {
      for (PolicyEvaluator.Objection objection : policy.evaluate(candidate, call)) {
        Consumer<String> tell = objection.blocks() ? blocking::add : call::warn;
        tell.accept("policy '%s': %s".formatted(objection.rule(), objection.message()));
      }
    }
    if (!blocking.isEmpty()) {
      throw new UserError(UserError.Kind.POLICY, "refused by " + String.join("; ", blocking))
          .hint("nothing was written");
    }
  }
}
