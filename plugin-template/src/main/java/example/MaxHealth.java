package example;

import z3ed.api.command.Call;
import java.util.List;
import z3ed.api.workspace.PolicyEvaluator;
import z3ed.api.workspace.Rule;
/// A type of rule for policy files: `type: max_health`, with `most: 64`.
record MaxHealth(int most) implements Rule {
  static Rule read(Settings settings) {
    return new MaxHealth(settings.get("most").number(255));
  }

  @Override
  public List<String> objections(PolicyEvaluator.Candidate candidate, Call call) {
    return NoZeroHealth.ofHealth(candidate)
        .filter(change -> change.after() instanceof Integer health && health > most)
        .map(change -> change.summary() + ", and the limit is " + most)
        .toList();
  }
}
