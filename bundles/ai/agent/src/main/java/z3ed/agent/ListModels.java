package z3ed.agent;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.agent.api.ProviderOptions;
import z3ed.api.Text;
import z3ed.api.ai.AIService;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;

@Verb("agent models")
@Command(description = "Ask the chosen provider which models it offers.")
public final class ListModels implements Action<ListModels.Listing> {
  @Mixin ProviderOptions options = new ProviderOptions();

  public record Listing(String provider, List<AIService.Model> models) implements Report {
    @Override
    public String text() {
      if (models.isEmpty()) {
        return "The provider %s lists no models. `z3ed agent providers` says what to do."
            .formatted(Text.oneLine(provider));
      }
      var table = new Table();
      models.forEach(model -> table.row(model.id(), model.detail()));
      return "%s\n\nTo choose one: z3ed config set %s.model MODEL"
          .formatted(table, Text.oneLine(provider));
    }
  }

  @Override
  public Listing run(Invocation typed) {
    Invocation caller = options.apply(typed);
    ProviderOptions.suggestions(caller).forEach(caller::warn);
    AIService provider = ProviderOptions.chosen(caller);
    return new Listing(provider.name(), provider.models(caller));
  }
}
