package example;

import z3ed.api.command.Call;
import z3ed.api.workspace.Change;
import java.util.List;
import java.util.Map;
import z3ed.api.workspace.PolicyEvaluator;
import z3ed.api.workspace.Rule;
import java.util.stream.Stream;
/// A policy rule that sees every write before it happens, whichever command made it. It also offers
/// [MaxHealth] to policy files.
public final class NoZeroHealth implements PolicyEvaluator {
  @Override
  public List<Objection> evaluate(Candidate candidate, Call call) {
    return ofHealth(candidate)
        .filter(change -> Integer.valueOf(0).equals(change.after()))
        .map(change -> new Objection("no-zero-health", change.summary(), Severity.CRITICAL))
        .toList();
  }

  @Override
  public Map<String, Rule.Type> ruleTypes() {
    return Map.of("max_health", MaxHealth::read);
  }

  static Stream<Change> ofHealth(Candidate candidate) {
    return candidate.changes().stream()
        .filter(change -> change.entry().startsWith("sprite/") && change.at().equals("health"));
  }
}
