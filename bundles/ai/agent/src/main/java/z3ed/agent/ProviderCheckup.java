package z3ed.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import z3ed.agent.api.ProviderOptions;
import z3ed.api.Service;
import z3ed.api.ai.AIService;
import z3ed.api.command.Checkup;
import z3ed.api.command.Invocation;

/// Whether the chosen provider could be used. No other is asked.
@Service(Checkup.class)
public final class ProviderCheckup implements Checkup {
  @Override
  public String subject() {
    return "Provider";
  }

  @Override
  public int place() {
    return 60;
  }

  @Override
  public List<Sign> examine(Invocation caller) {
    AIService provider = ProviderOptions.chosen(caller);
    // Listing its models takes a server no thought.
    AIService.Readiness readiness =
        provider.readiness(caller.withSettings(Map.of("ai.timeout", "10")));
    String text = provider.name() + ": " + readiness.detail();
    var signs = new ArrayList<Sign>();
    signs.add(
        readiness.usable()
            ? Sign.ok(text + (readiness.hosted() ? " (hosted; `z3ed agent models` tries it)" : ""))
            : Sign.fault(text, "or choose another: `z3ed agent providers` lists them"));
    ProviderOptions.suggestions(caller).forEach(advice -> signs.add(Sign.ok(advice)));
    return signs;
  }
}
