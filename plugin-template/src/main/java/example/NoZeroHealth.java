package example;

import z3ed.api.command.Call;
import java.util.List;
import z3ed.api.workspace.PolicyEvaluator;
/// A policy rule. It sees every write before it happens, whichever command made it.
public final class NoZeroHealth implements PolicyEvaluator {
  @Override
  public List<Objection> evaluate(Candidate candidate, Call call) {
    return candidate.changes().stream()
        .filter(change -> change.entry().startsWith("sprite/") && change.at().equals("health"))
        .filter(change -> Integer.valueOf(0).equals(change.after()))
        .map(change -> new Objection("no-zero-health", change.summary(), true))
        .toList();
  }
}
